#pragma once

#include <functional>
#include <mutex>

#include "renderer/shader/shader_library.h"

namespace bloomlab {

/// Holds the current ShaderLibrary for hot reloading, and the last one that compiled for each program. Thread-safe.
class ShaderReloader {
public:
    /// Programs built after this call use `files` instead of the embedded shaders with the same paths.
    void setOverrides(ShaderFiles files);

    ShaderLibrary getLibrary() const;
    /// Increments on each `setOverrides`. Program caches must rebuild when it changes.
    int getRevision() const;
    /// Returns the compile error of the overrides, with file and line, or an empty string.
    std::string getErrorMessage() const;

    /// Calls `buildProgram` with the current library. If an override makes it throw, stores the error message and
    /// retries with the last library that compiled for `programKey`.
    void buildWithFallback(const std::string& programKey,
                           const std::function<void(const ShaderLibrary&)>& buildProgram);

private:
    mutable std::mutex mutex_;
    ShaderLibrary library_;
    std::map<std::string, ShaderLibrary> lastValidLibraries_;
    std::string errorMessage_;
    int revision_ = 0;
};

}  // namespace bloomlab
