#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace bloomlab {

/// A union-find structure. The root of a set is its smallest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t memberCount) : parents_(memberCount) { std::ranges::iota(parents_, 0); }

    std::uint32_t findRoot(std::uint32_t member) {
        while (parents_[member] != member) {
            parents_[member] = parents_[parents_[member]];
            member = parents_[member];
        }
        return member;
    }

    /// Merges the sets of the roots `a` and `b`, and returns the new root.
    std::uint32_t mergeRoots(std::uint32_t a, std::uint32_t b) { return parents_[std::max(a, b)] = std::min(a, b); }

    /// Returns, for each member, the label that `getRootLabel` assigns to its root.
    template <class LabelFunction>
    std::vector<std::uint32_t> labelMembers(LabelFunction getRootLabel) && {
        for (std::uint32_t member = 0; member < parents_.size(); ++member) {
            parents_[member] = parents_[member] == member ? getRootLabel(member) : parents_[parents_[member]];
        }
        return std::move(parents_);
    }

private:
    std::vector<std::uint32_t> parents_;
};

}  // namespace bloomlab
