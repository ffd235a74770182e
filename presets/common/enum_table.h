#pragma once

#include <cstddef>
#include <utility>

// An enum table is a constexpr array with one row per enumerator, which the row's `value` member holds.
namespace bloomlab {

/// Whether the index of each row of `table` is its enumerator, as getTableRow requires.
consteval bool isIndexedByValue(const auto& table) {
    for (std::size_t index = 0; index < table.size(); ++index) {
        if (std::cmp_not_equal(std::to_underlying(table[index].value), index)) return false;
    }
    return true;
}

constexpr const auto& getTableRow(const auto& table, auto value) { return table.at(std::to_underlying(value)); }

}  // namespace bloomlab
