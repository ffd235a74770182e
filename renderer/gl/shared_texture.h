#pragma once

#include <memory>

#include "renderer/gl/texture.h"

namespace bloomlab::gl {

/// A texture whose contents are complete on the GPU, so that any context of the share group may read it.
class FencedTexture : public Texture {
public:
    /// Blocks until the current context's preceding commands have completed.
    explicit FencedTexture(Texture texture);
};

/// An immutable texture that any thread may retain and read.
using SharedTexture = std::shared_ptr<const FencedTexture>;

SharedTexture shareTexture(Texture texture);

}  // namespace bloomlab::gl
