#include "renderer/scene/model/accessor.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <optional>

namespace bloomlab::gltf {

namespace {

template <class Component>
double readComponent(const unsigned char* bytes, bool isNormalized) {
    Component value;
    std::memcpy(&value, bytes, sizeof(value));
    if (!std::is_integral_v<Component> || !isNormalized) return value;
    return std::max(static_cast<double>(value) / std::numeric_limits<Component>::max(), -1.0);
}

/// A strided view of the elements in a buffer view. The constructor checks that all elements are in bounds.
class AccessorView {
public:
    AccessorView(const tinygltf::Model& file, int viewIndex, std::size_t offset, std::size_t elementCount,
                 int componentType, int componentCount, bool isNormalized = false)
        : componentCount_(componentCount), isNormalized_(isNormalized) {
        switch (componentType) {
            case TINYGLTF_COMPONENT_TYPE_BYTE: setComponentType<std::int8_t>(); break;
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: setComponentType<std::uint8_t>(); break;
            case TINYGLTF_COMPONENT_TYPE_SHORT: setComponentType<std::int16_t>(); break;
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: setComponentType<std::uint16_t>(); break;
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: setComponentType<std::uint32_t>(); break;
            case TINYGLTF_COMPONENT_TYPE_FLOAT: setComponentType<float>(); break;
            default: throw Error("componentType {} is not supported", componentType);
        }
        const tinygltf::BufferView& view = getCheckedItem(file.bufferViews, viewIndex, "buffer view");
        const std::vector<unsigned char>& data = getCheckedItem(file.buffers, view.buffer, "buffer").data;
        const std::size_t elementSize = componentBytes_ * componentCount;
        stride_ = std::max(view.byteStride, elementSize);
        if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset ||
            offset > view.byteLength ||
            (elementCount > 0 && (elementCount - 1) * stride_ + elementSize > view.byteLength - offset)) {
            throw Error("byte range of {} elements at offset {} is out of bounds in buffer view {}", elementCount,
                        offset, viewIndex);
        }
        data_ = data.data() + view.byteOffset + offset;
    }

    glm::dvec4 operator[](std::size_t index) const {
        glm::dvec4 element(0, 0, 0, 1);
        for (int c = 0; c < componentCount_; ++c)
            element[c] = readComponent_(data_ + index * stride_ + c * componentBytes_, isNormalized_);
        if (!(std::abs(element.x + element.y + element.z + element.w) < 1e30))
            throw Error("element {} is not finite, or its magnitude exceeds 1e30", index);
        return element;
    }

private:
    template <class Component>
    void setComponentType() {
        readComponent_ = readComponent<Component>;
        componentBytes_ = sizeof(Component);
    }

    int componentCount_;
    bool isNormalized_;
    double (*readComponent_)(const unsigned char*, bool) = nullptr;
    std::size_t componentBytes_ = 0;
    std::size_t stride_ = 0;
    const unsigned char* data_ = nullptr;
};

template <class Value, class Converter>
std::vector<Value> readAccessor(const tinygltf::Model& file, int index, Converter convertElement) {
    const tinygltf::Accessor& accessor = getCheckedItem(file.accessors, index, "accessor");
    return runWithErrorContext(fmt::format("accessor {}", index), [&] {
        const int componentCount = tinygltf::GetNumComponentsInType(accessor.type);
        if (componentCount < 1 || componentCount > 4)
            throw Error("type has {} components; expected a scalar or a vector", componentCount);
        if (accessor.count > 3 * maxTriangleCount)
            throw Error("count {} exceeds the limit of {} triangles", accessor.count, maxTriangleCount);
        const auto createAccessorView = [&](int viewIndex, std::size_t offset, std::size_t elementCount) {
            return AccessorView(file, viewIndex, offset, elementCount, accessor.componentType, componentCount,
                                accessor.normalized);
        };
        std::optional<AccessorView> denseValues;
        if (accessor.bufferView >= 0)
            denseValues = createAccessorView(accessor.bufferView, accessor.byteOffset, accessor.count);
        std::vector<Value> values(accessor.count, convertElement(glm::dvec4(0, 0, 0, 1)));
        for (std::size_t i = 0; denseValues && i < values.size(); ++i) values[i] = convertElement((*denseValues)[i]);
        if (!accessor.sparse.isSparse) return values;

        const auto& sparse = accessor.sparse;
        const std::size_t elementCount = std::max(sparse.count, 0);
        const AccessorView sparseIndices(file, sparse.indices.bufferView, sparse.indices.byteOffset, elementCount,
                                         sparse.indices.componentType, 1);
        const AccessorView sparseValues =
            createAccessorView(sparse.values.bufferView, sparse.values.byteOffset, elementCount);
        for (std::size_t i = 0; i < elementCount; ++i) {
            const double elementIndex = sparseIndices[i].x;
            if (elementIndex < 0 || elementIndex >= values.size())
                throw Error("sparse index {} is out of range: the element count is {}", elementIndex, values.size());
            values[static_cast<std::size_t>(elementIndex)] = convertElement(sparseValues[i]);
        }
        return values;
    });
}

}  // namespace

std::vector<glm::vec4> readVectors(const tinygltf::Model& file, int accessorIndex) {
    return readAccessor<glm::vec4>(file, accessorIndex, [](glm::dvec4 element) { return glm::vec4(element); });
}

std::vector<std::uint32_t> readIndices(const tinygltf::Model& file, int accessorIndex) {
    return readAccessor<std::uint32_t>(file, accessorIndex, [](glm::dvec4 element) {
        if (element.x < 0 || element.x > std::numeric_limits<std::uint32_t>::max())
            throw Error("vertex index {} is not an unsigned 32-bit integer", element.x);
        return static_cast<std::uint32_t>(element.x);
    });
}

}  // namespace bloomlab::gltf
