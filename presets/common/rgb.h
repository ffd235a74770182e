#pragma once

#include <array>

namespace bloomlab {

/// A color that is linear unless its field is documented as sRGB-encoded.
using Rgb = std::array<float, 3>;
constexpr Rgb white = {1, 1, 1};

}  // namespace bloomlab
