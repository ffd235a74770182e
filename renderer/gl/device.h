#pragma once

#include <functional>
#include <optional>
#include <string>

#include "renderer/graph/schedule.h"

// Capability queries for the current OpenGL context.
namespace bloomlab::gl {

std::string getRendererName();
bool hasComputeShaders();
/// Returns whether rendering runs on the CPU, as with Mesa's llvmpipe.
bool isSoftwareRenderer();

/// Labels an object for a GPU debugger such as RenderDoc, if the driver supports KHR_debug.
void setDebugLabel(unsigned objectType, unsigned objectId, const std::string& name);
bool hasDebugLabels();

/// The limits of MSAA and of anisotropic filtering. Each is 1 if the feature is unsupported.
int getMaxSampleCount();
float getMaxAnisotropy();

/// Defaults to the faster backend on this device. Throws an Error if `requestedBackend` is compute and unsupported.
Backend selectBackend(std::optional<Backend> requestedBackend);

/// Returns "fragment" or "compute".
std::string getBackendName(Backend backend);

/// Calls `allocate`, and throws an Error if its OpenGL calls fail for a texture of `size`. An error that an earlier
/// call has left pending is not attributed to it.
void checkAllocation(Size size, const std::function<void()>& allocate);
/// Throws an Error if the framebuffer bound to `target`, whose attachments have `size`, is incomplete.
void checkFramebuffer(unsigned target, Size size);

}  // namespace bloomlab::gl
