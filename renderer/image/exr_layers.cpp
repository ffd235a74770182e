#include "renderer/image/exr_layers.h"

#include <ImfChannelList.h>
#include <ImfHeader.h>
#include <ImfMultiPartInputFile.h>
#include <ImfPartType.h>

#include <algorithm>
#include <map>
#include <optional>

#include "presets/common/error.h"

namespace bloomlab {

namespace {

/// The layer name for channels without a layer prefix in an unnamed part.
constexpr const char* defaultLayerName = "default";

/// Maps the lowercase last component of each channel name in a layer to the full name.
using ExrChannelMap = std::map<std::string, std::string>;

bool isDeepPart(const Imf::Header& header) { return header.hasType() && Imf::isDeepData(header.type()); }

/// Ranks the main image lowest. Renderers sort their passes by name, so it is rarely the first layer in the file.
std::pair<bool, std::ptrdiff_t> computeLayerRank(const ExrLayer& layer) {
    const StringList mainLayerNames = {defaultLayerName, "composite", "combined", "finalimage", "beauty",
                                       "rgba",           "rgb",       "image",    "color",      "colour"};
    return {!layer.isColor, std::ranges::find(mainLayerNames, convertToLowerCase(splitString(layer.name, '.').back())) -
                                mainLayerNames.begin()};
}

std::optional<ExrLayer> createExrLayer(ExrChannelMap channels, bool isDefaultLayer) {
    ExrLayer layer;
    for (const char* suffix : {"a", "alpha"}) {
        if (channels.size() > 1 && channels.contains(suffix))
            layer.alphaChannelName = channels.extract(suffix).mapped();
    }
    const auto assignChannels = [&](const StringList& suffixes) {
        if (!std::ranges::all_of(suffixes, [&](const std::string& suffix) { return channels.contains(suffix); }))
            return false;
        layer.channelNames = {channels[suffixes[0]], channels[suffixes[1]],
                              suffixes.size() > 2 ? channels[suffixes[2]] : "absent"};
        return true;
    };
    // In a named layer, Y is a vector component rather than luminance.
    layer.isColor = assignChannels({"r", "g", "b"}) || assignChannels({"red", "green", "blue"}) ||
                    (isDefaultLayer && assignChannels({"y", "y", "y"}));
    if (layer.isColor || assignChannels({"x", "y", "z"}) || assignChannels({"r", "g"}) || assignChannels({"x", "y"}) ||
        assignChannels({"u", "v"}))
        return layer;
    if (channels.size() == 1 && assignChannels(StringList(3, channels.begin()->first))) return layer;
    return std::nullopt;
}

}  // namespace

std::vector<ExrLayer> listExrLayers(const Imf::MultiPartInputFile& file) {
    std::vector<ExrLayer> layers;
    for (int partIndex = 0; partIndex < file.parts(); ++partIndex) {
        const Imf::Header& header = file.header(partIndex);
        if (isDeepPart(header)) continue;
        std::map<std::string, ExrChannelMap> channelsByLayer;
        for (auto channel = header.channels().begin(); channel != header.channels().end(); ++channel) {
            const std::string name = channel.name();
            const std::size_t suffixOffset = name.rfind('.') + 1;
            channelsByLayer[name.substr(0, std::max<std::size_t>(suffixOffset, 1) - 1)]
                           [convertToLowerCase(name.substr(suffixOffset))] = name;
        }
        const std::string partName = file.parts() > 1 ? header.name() : defaultLayerName;
        for (const auto& [name, channels] : channelsByLayer) {
            std::optional<ExrLayer> layer = createExrLayer(channels, name.empty());
            if (!layer) continue;
            layer->partIndex = partIndex;
            layer->name = name.empty() ? partName : name;
            if (std::ranges::contains(layers, layer->name, &ExrLayer::name)) layer->name = partName + "." + layer->name;
            layers.push_back(*layer);
        }
    }
    std::ranges::stable_sort(layers, {}, computeLayerRank);
    return layers;
}

ExrLayer selectExrLayer(const Imf::MultiPartInputFile& file, const std::string& requestedName) {
    const std::vector<ExrLayer> layers = listExrLayers(file);
    if (layers.empty()) {
        throw Error("{}", isDeepPart(file.header(0))
                              ? "deep EXR images are unsupported; flatten the image first"
                              : "EXR file has no color data: expected R, G and B channels or one grayscale channel");
    }
    if (requestedName.empty() && (layers.front().isColor || layers.size() == 1)) return layers.front();
    StringList layerNames;
    std::vector<ExrLayer> matches;
    for (const ExrLayer& layer : layers) {
        if (layer.name == requestedName) return layer;
        if (convertToLowerCase("." + layer.name).ends_with(convertToLowerCase("." + requestedName)))
            matches.push_back(layer);
        layerNames.push_back(layer.name);
    }
    if (requestedName.empty())
        throw Error("EXR file has no color layer; select {:.400} with --layer", formatAlternatives(layerNames));
    if (matches.empty())
        throw Error("EXR file has no layer '{}'; {:.400}", requestedName, formatSuggestion(requestedName, layerNames));
    if (matches.size() > 1)
        throw Error("layer name '{}' matches both {} and {}; specify the full name", requestedName, matches[0].name,
                    matches[1].name);
    return matches.front();
}

}  // namespace bloomlab
