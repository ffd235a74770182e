#pragma once

#include <functional>

#include "presets/preset.h"
#include "renderer/image/image.h"

namespace bloomlab::test {

/// Returns the result of `render`, which must depend only on `key`, the test executable and the OpenGL driver. The
/// result is cached in the build directory, because each test runs in its own process.
DisplayImage getOrRenderDisplayImage(const std::string& key, Size size, const std::function<DisplayImage()>& render);
Image getOrRenderImage(const std::string& key, Size size, const std::function<Image()>& render);

}  // namespace bloomlab::test
