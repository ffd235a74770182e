#include "renderer/gl/mesh.h"

#include <numeric>

namespace bloomlab::gl {

namespace {

const void* convertOffsetToPointer(std::size_t byteOffset) {
    return reinterpret_cast<const void*>(byteOffset);  // NOLINT(performance-no-int-to-ptr): required by OpenGL.
}

}  // namespace

Mesh::Mesh(const std::vector<int>& attributeSizes, InputRate inputRate) {
    glBindVertexArray(vertexArray_.getId());
    glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.getId());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer_.getId());
    const GLsizei stride = std::accumulate(attributeSizes.begin(), attributeSizes.end(), 0) * sizeof(float);
    std::size_t byteOffset = 0;
    for (GLuint location = 0; const int componentCount : attributeSizes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, componentCount, GL_FLOAT, GL_FALSE, stride, convertOffsetToPointer(byteOffset));
        glVertexAttribDivisor(location++, inputRate == InputRate::Instance ? 1 : 0);
        byteOffset += componentCount * sizeof(float);
    }
}

void Mesh::uploadVertexData(std::span<const std::byte> bytes, std::size_t elementCount) {
    glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.getId());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
    elementCount_ = elementCount;
    vertexBufferBytes_ = bytes.size();
}

void Mesh::setIndices(std::span<const std::uint32_t> indices) {
    glBindVertexArray(vertexArray_.getId());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(as_bytes(indices)), indices.data(), GL_STATIC_DRAW);
    indexCount_ = indices.size();
}

void Mesh::drawTriangles(std::size_t firstIndex, std::size_t endIndex) const {
    glBindVertexArray(vertexArray_.getId());
    glDrawElements(GL_TRIANGLES, endIndex - firstIndex, GL_UNSIGNED_INT,
                   convertOffsetToPointer(firstIndex * sizeof(std::uint32_t)));
}

void Mesh::drawInstancedQuads(int quadsPerInstance) const {
    glBindVertexArray(vertexArray_.getId());
    glDrawArraysInstanced(GL_TRIANGLES, 0, 6 * quadsPerInstance, elementCount_);
}

}  // namespace bloomlab::gl
