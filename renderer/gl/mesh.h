#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "renderer/gl/handle.h"

namespace bloomlab::gl {

/// A vertex array with interleaved float attributes, advanced per vertex or per instance.
class Mesh {
public:
    enum class InputRate { Vertex, Instance };

    /// `attributeSizes` is the number of floats in each attribute, in location order.
    explicit Mesh(const std::vector<int>& attributeSizes, InputRate inputRate = InputRate::Vertex);

    template <class VertexData>
    void setVertexData(const std::vector<VertexData>& elements) {
        uploadVertexData(as_bytes(std::span(elements)), elements.size());
    }
    void setIndices(std::span<const std::uint32_t> indices);

    void drawTriangles() const { drawTriangles(0, indexCount_); }
    void drawTriangles(std::size_t firstIndex, std::size_t endIndex) const;
    /// Draws one instance per vertex buffer element. The shader derives the quad vertices from gl_VertexID.
    void drawInstancedQuads(int quadsPerInstance) const;

    std::size_t getByteSize() const { return vertexBufferBytes_ + indexCount_ * sizeof(std::uint32_t); }

private:
    void uploadVertexData(std::span<const std::byte> bytes, std::size_t elementCount);

    Handle vertexArray_{glGenVertexArrays, glDeleteVertexArrays};
    Handle vertexBuffer_{glGenBuffers, glDeleteBuffers};
    Handle indexBuffer_{glGenBuffers, glDeleteBuffers};
    std::size_t elementCount_ = 0;
    std::size_t vertexBufferBytes_ = 0;
    std::size_t indexCount_ = 0;
};

}  // namespace bloomlab::gl
