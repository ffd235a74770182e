#include "renderer/shader/shader_reloader.h"

#include "presets/common/error.h"

namespace bloomlab {

void ShaderReloader::setOverrides(ShaderFiles files) {
    const std::scoped_lock lock(mutex_);
    if (files.empty()) lastValidLibraries_.clear();
    library_ = ShaderLibrary(std::move(files));
    errorMessage_.clear();
    ++revision_;
}

ShaderLibrary ShaderReloader::getLibrary() const {
    const std::scoped_lock lock(mutex_);
    return library_;
}

int ShaderReloader::getRevision() const {
    const std::scoped_lock lock(mutex_);
    return revision_;
}

std::string ShaderReloader::getErrorMessage() const {
    const std::scoped_lock lock(mutex_);
    return errorMessage_;
}

void ShaderReloader::buildWithFallback(const std::string& programKey,
                                       const std::function<void(const ShaderLibrary&)>& buildProgram) {
    const ShaderLibrary library = getLibrary();
    if (!library.hasOverrides()) return buildProgram(library);
    try {
        buildProgram(library);
        const std::scoped_lock lock(mutex_);
        lastValidLibraries_[programKey] = library;
    } catch (const Error& error) {
        std::unique_lock lock(mutex_);
        if (library == library_) errorMessage_ = error.what();
        const ShaderLibrary fallbackLibrary = lastValidLibraries_[programKey];
        lock.unlock();
        buildProgram(fallbackLibrary);
    }
}

}  // namespace bloomlab
