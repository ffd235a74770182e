#pragma once

#include <ImfForward.h>

#include <array>

#include "presets/common/string_utils.h"

namespace bloomlab {

/// A group of EXR channels that form one image.
struct ExrLayer {
    /// `name` is unique within the file.
    std::string name;
    int partIndex = 0;
    /// The red, green and blue channels; all equal for grayscale. A channel that the file lacks reads as 0.
    std::array<std::string, 3> channelNames;
    /// Empty if the layer has no alpha channel.
    std::string alphaChannelName;
    bool isColor = false;
};

/// Returns the layers with the most likely main image first. Deep parts are skipped.
std::vector<ExrLayer> listExrLayers(const Imf::MultiPartInputFile& file);

/// Matches `requestedName` against layer names or their suffixes, ignoring case; an empty name selects the main image.
/// Throws an Error that lists the candidates unless exactly one matches.
ExrLayer selectExrLayer(const Imf::MultiPartInputFile& file, const std::string& requestedName);

}  // namespace bloomlab
