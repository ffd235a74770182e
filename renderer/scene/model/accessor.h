#pragma once

#include <glm/vec4.hpp>

#include <vector>

#include "presets/common/error.h"

namespace tinygltf {
class Model;
}

// Bounds-checked access to a parsed glTF file. tinygltf validates few indices and no byte ranges.
namespace bloomlab::gltf {

constexpr std::size_t maxTriangleCount = 5'000'000;

/// Throws an Error that names `itemTypeName` if `index` is out of range.
template <class Item>
const Item& getCheckedItem(const std::vector<Item>& items, int index, const char* itemTypeName) {
    if (index < 0 || index >= std::ssize(items))
        throw Error("{} index {} is out of range: the count is {}", itemTypeName, index, items.size());
    return items[index];
}

/// Applies the accessor's `normalized` flag. Missing components default to (0, 0, 0, 1).
std::vector<glm::vec4> readVectors(const tinygltf::Model& file, int accessorIndex);
std::vector<std::uint32_t> readIndices(const tinygltf::Model& file, int accessorIndex);

}  // namespace bloomlab::gltf
