#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>
#include <ImfOutputFile.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>
#include <ImfStdIO.h>
#include <ImfThreading.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <thread>

#include "presets/common/error.h"
#include "presets/common/string_utils.h"
#include "renderer/image/codecs.h"
#include "renderer/image/exr_layers.h"
#include "renderer/image/primaries.h"

namespace bloomlab {

namespace {

using ChannelNames = std::array<std::string, 3>;

void configureExrThreadPool() { Imf::setGlobalThreadCount(static_cast<int>(std::thread::hardware_concurrency())); }

Size validateWindowSize(const Imath::Box2i& window) {
    return validateImageSize(std::int64_t{window.max.x} - window.min.x + 1,
                             std::int64_t{window.max.y} - window.min.y + 1);
}

Imf::FrameBuffer createExrFrameBuffer(const Image& image, const ChannelNames& channelNames,
                                      const Imath::Box2i& window) {
    Imf::FrameBuffer frameBuffer;
    for (int channel = 0; channel < 3; ++channel) {
        const float* basePointer = &image.pixels.front()[channel];
        frameBuffer.insert(channelNames.at(channel),
                           Imf::Slice::Make(Imf::FLOAT, basePointer, window, sizeof(glm::vec3)));
    }
    return frameBuffer;
}

Image readChannels(Imf::InputPart part, const ChannelNames& channelNames) {
    const Imath::Box2i window = part.header().dataWindow();
    Image image(validateWindowSize(window));
    part.setFrameBuffer(createExrFrameBuffer(image, channelNames, window));
    part.readPixels(window.min.y, window.max.y);
    // If all three slices have the same channel name, OpenEXR fills only the last one.
    if (channelNames[0] == channelNames[2]) {
        for (glm::vec3& pixel : image.pixels) pixel = glm::vec3(pixel.b);
    }
    return image;
}

/// Only OpenEXR's RGBA interface reconstructs color from luminance and subsampled chroma.
Image readLuminanceChroma(Imf::IStream& stream) {
    stream.seekg(0);
    Imf::RgbaInputFile file(stream);
    const Imath::Box2i window = file.dataWindow();
    Image image(validateWindowSize(window));
    std::vector<Imf::Rgba> halfPixels(image.pixels.size());
    file.setFrameBuffer(Imf::ComputeBasePointer(halfPixels.data(), window), 1, image.size.width);
    file.readPixels(window.min.y, window.max.y);
    std::ranges::transform(halfPixels, image.pixels.begin(),
                           [](Imf::Rgba pixel) { return glm::vec3(pixel.r, pixel.g, pixel.b); });
    return image;
}

Image copyToDisplayWindow(Image dataImage, const Imf::Header& header) {
    const Imath::Box2i& dataWindow = header.dataWindow();
    const Imath::Box2i& displayWindow = header.displayWindow();
    if (dataWindow == displayWindow) return dataImage;
    Image image(validateWindowSize(displayWindow));
    // Pixels outside the data window stay black.
    forEachPixel(image.size, [&](int x, int y) {
        const Imath::V2i position = displayWindow.min + Imath::V2i(x, y);
        if (position.x >= dataWindow.min.x && position.x <= dataWindow.max.x && position.y >= dataWindow.min.y &&
            position.y <= dataWindow.max.y)
            image.getPixel(x, y) = dataImage.getPixel(position.x - dataWindow.min.x, position.y - dataWindow.min.y);
    });
    return image;
}

Primaries convertToPrimaries(const Imf::Chromaticities& chromaticities) {
    return {{chromaticities.red.x, chromaticities.red.y},
            {chromaticities.green.x, chromaticities.green.y},
            {chromaticities.blue.x, chromaticities.blue.y},
            {chromaticities.white.x, chromaticities.white.y}};
}

/// Calls `callback` with the opened file, and converts OpenEXR exceptions to Errors.
template <class Callback>
auto runWithExrFile(std::ifstream& file, const FilePath& path, Callback callback) try {
    configureExrThreadPool();
    // OpenEXR allocates its tables from the header while it opens the file, before the size can be validated here.
    Imf::Header::setMaxImageSize(4 * maxImageDimension, 4 * maxImageDimension);
    Imf::Header::setMaxTileSize(maxImageDimension, maxImageDimension);
    Imf::StdIFStream stream(file, path.filename().string().c_str());
    Imf::MultiPartInputFile multiPartFile(stream);  // NOLINT(misc-const-correctness): reading pixels changes it.
    return callback(stream, multiPartFile);
} catch (const Iex::BaseExc& error) {
    throw Error("EXR file is corrupt, truncated or too large ({})", error.what());
}

}  // namespace

Image decodeExr(std::ifstream& file, const FilePath& path, const ImageLoadOptions& options) {
    return runWithExrFile(file, path, [&](Imf::IStream& stream, Imf::MultiPartInputFile& multiPartFile) {
        const ExrLayer layer = selectExrLayer(multiPartFile, options.layerName);
        const Imf::Header& header = multiPartFile.header(layer.partIndex);
        const Size size = validateWindowSize(header.displayWindow());
        validateWindowSize(header.dataWindow());
        if (!multiPartFile.partComplete(layer.partIndex))
            throw Error("EXR file is truncated: the pixel data is incomplete");
        if (options.alphaMode == ImageLoadOptions::AlphaMode::AlphaOnly) {
            if (layer.alphaChannelName.empty()) return Image(size, glm::vec3(1));
            return copyToDisplayWindow(
                readChannels({multiPartFile, layer.partIndex},
                             {layer.alphaChannelName, layer.alphaChannelName, layer.alphaChannelName}),
                header);
        }

        const bool hasChroma =
            layer.partIndex == 0 && layer.channelNames[0] == "Y" && header.channels().findChannel("RY");
        Image image =
            copyToDisplayWindow(hasChroma ? readLuminanceChroma(stream)
                                          : readChannels({multiPartFile, layer.partIndex}, layer.channelNames),
                                header);
        if (options.transferFunction == ImageLoadOptions::TransferFunction::Srgb) decodeSrgbInPlace(image);
        if (layer.isColor && Imf::hasChromaticities(header))
            convertToRec709(image, convertToPrimaries(Imf::chromaticities(header)));
        return image;
    });
}

StringList readExrLayerNames(std::ifstream& file, const FilePath& path) {
    return runWithExrFile(file, path, [](Imf::IStream& /*stream*/, const Imf::MultiPartInputFile& multiPartFile) {
        StringList layerNames;
        for (const ExrLayer& layer : listExrLayers(multiPartFile)) layerNames.push_back(layer.name);
        return layerNames;
    });
}

std::string encodeExr(const Image& image, const Image* alpha) {
    configureExrThreadPool();
    const ChannelNames channelNames = {"R", "G", "B"};
    Imf::Header header(image.size.width, image.size.height);
    header.zipCompressionLevel() = 1;
    Imf::FrameBuffer frameBuffer = createExrFrameBuffer(image, channelNames, header.dataWindow());
    if (alpha) frameBuffer.insert("A", createExrFrameBuffer(*alpha, channelNames, header.dataWindow())["R"]);
    for (auto slice = frameBuffer.begin(); slice != frameBuffer.end(); ++slice)
        header.channels().insert(slice.name(), Imf::Channel(Imf::FLOAT));
    Imf::StdOSStream stream;
    {
        Imf::OutputFile file(stream, header);  // The destructor writes the offset table.
        file.setFrameBuffer(frameBuffer);
        file.writePixels(image.size.height);
    }
    return stream.str();
}

}  // namespace bloomlab
