#pragma once

#include <optional>
#include <string>

namespace bloomlab {

/// Options for interpreting an image file that lacks the metadata or contains several layers.
struct ImageLoadOptions {
    enum class TransferFunction { Linear, Srgb };
    enum class AlphaMode {
        Ignored,
        /// Multiplies color by alpha. An EXR is already premultiplied.
        Premultiplied,
        /// Returns alpha instead of color, or 1 if the file has no alpha channel.
        AlphaOnly,
    };

    /// The EXR layer to load. If empty, the most likely main image is loaded.
    std::string layerName;
    bool flipY = false;
    /// Defaults to sRGB for PNG and JPEG, and to linear for the other formats.
    std::optional<TransferFunction> transferFunction;
    AlphaMode alphaMode = AlphaMode::Ignored;

    bool operator==(const ImageLoadOptions&) const = default;
};

}  // namespace bloomlab
