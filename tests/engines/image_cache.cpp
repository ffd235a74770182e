#include "tests/engines/image_cache.h"

#include <fmt/format.h>
#include <glad/gl.h>

#include <cstring>
#include <span>

#include "presets/common/file_io.h"
#include "renderer/export/export_manifest.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {

namespace {

/// Also removes the images of other builds and drivers.
FilePath createImageCacheDirectory() {
    const FilePath buildDirectory = FilePath(PROGRAM).parent_path();
    const std::string identity =
        fmt::format("{} {} {}", last_write_time(buildDirectory / "bloomlab_tests").time_since_epoch().count(),
                    reinterpret_cast<const char*>(glGetString(GL_RENDERER)),
                    reinterpret_cast<const char*>(glGetString(GL_VERSION)));
    FilePath directory = buildDirectory / "image_cache" / computeChecksum(identity);
    create_directories(directory);
    std::error_code errorCode;
    for (const auto& entry : std::filesystem::directory_iterator(directory.parent_path())) {
        if (entry.path() != directory) remove_all(entry.path(), errorCode);
    }
    return directory;
}

template <class ImageType>
ImageType getOrRender(const std::string& fileName, Size size, const std::function<ImageType()>& render) {
    static const FilePath directory = createImageCacheDirectory();
    const FilePath path = directory / fileName;
    ImageType image(size);
    const std::size_t byteCount = std::span(image.pixels).size_bytes();
    if (const std::string bytes = readFileContents(path); bytes.size() == byteCount) {
        std::memcpy(image.pixels.data(), bytes.data(), byteCount);
        return image;
    }
    image = render();
    writeFile(path, {reinterpret_cast<const char*>(image.pixels.data()), std::span(image.pixels).size_bytes()});
    return image;
}

}  // namespace

DisplayImage getOrRenderDisplayImage(const std::string& key, Size size, const std::function<DisplayImage()>& render) {
    return getOrRender(key + ".rgba8", size, render);
}

Image getOrRenderImage(const std::string& key, Size size, const std::function<Image()>& render) {
    return getOrRender(key + ".rgb32f", size, render);
}

}  // namespace bloomlab::test
