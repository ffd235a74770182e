#pragma once

#include <algorithm>
#include <array>
#include <string>

namespace bloomlab {

enum class PixelFormat { Rgba8, Rgb10a2, R11g11b10f, Rgba16f, Rgba32f };

struct PixelFormatInfo {
    PixelFormat format;
    /// The name in presets and exports.
    const char* name;
    /// The GLSL image format layout qualifier.
    const char* glslName;
    /// OpenGL's sized internal format, as a number because the layers that read this table do not include OpenGL.
    unsigned glInternalFormat;
    std::size_t bytesPerTexel;
    /// False for a normalized integer format.
    bool isFloat;
    /// The largest value that all color channels can store.
    float maxValue;
};

/// In the order of the choices of `bloom.precision`.
inline constexpr auto pixelFormats = std::to_array<PixelFormatInfo>({
    {PixelFormat::Rgba8, "rgba8", "rgba8", 0x8058, 4, false, 1},
    {PixelFormat::Rgb10a2, "rgb10a2", "rgb10_a2", 0x8059, 4, false, 1},
    {PixelFormat::R11g11b10f, "r11g11b10f", "r11f_g11f_b10f", 0x8C3A, 4, true, 64512},
    {PixelFormat::Rgba16f, "rgba16f", "rgba16f", 0x881A, 8, true, 65504},
    {PixelFormat::Rgba32f, "rgba32f", "rgba32f", 0x8814, 16, true, 3.4028235e38f},
});

constexpr const PixelFormatInfo& getFormatInfo(PixelFormat format) {
    return *std::ranges::find(pixelFormats, format, &PixelFormatInfo::format);
}

inline std::string getName(PixelFormat format) { return getFormatInfo(format).name; }

}  // namespace bloomlab
