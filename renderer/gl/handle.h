#pragma once

#include <glad/gl.h>

#include <utility>

namespace bloomlab::gl {

/// The move-only owner of an OpenGL object.
class Handle {
public:
    using CreateFunction = void(GLAD_API_PTR*)(GLsizei, GLuint*);
    using DeleteArrayFunction = void(GLAD_API_PTR*)(GLsizei, const GLuint*);
    using DeleteObjectFunction = void(GLAD_API_PTR*)(GLuint);

    /// For example `Handle(glGenTextures, glDeleteTextures)`.
    Handle(CreateFunction createObjects, DeleteArrayFunction deleteObjects) : deleteObjects_(deleteObjects) {
        createObjects(1, &id_);
    }
    /// For example `Handle(glCreateProgram(), glDeleteProgram)`.
    Handle(GLuint id, DeleteObjectFunction deleteObject) : id_(id), deleteObject_(deleteObject) {}

    Handle(Handle&& other) noexcept { swapState(other); }
    Handle& operator=(Handle&& other) noexcept {
        swapState(other);
        return *this;
    }
    ~Handle() {
        if (deleteObjects_) deleteObjects_(1, &id_);
        if (deleteObject_) deleteObject_(id_);
    }

    GLuint getId() const { return id_; }

private:
    void swapState(Handle& other) noexcept {
        std::swap(id_, other.id_);
        std::swap(deleteObjects_, other.deleteObjects_);
        std::swap(deleteObject_, other.deleteObject_);
    }

    GLuint id_ = 0;
    DeleteArrayFunction deleteObjects_ = nullptr;
    DeleteObjectFunction deleteObject_ = nullptr;
};

}  // namespace bloomlab::gl
