#pragma once

#include <glm/vec2.hpp>

#include "presets/common/string_utils.h"
#include "presets/preset.h"
#include "renderer/image/image.h"

namespace bloomlab::test {

/// Returns the built-in preset `name` with the KEY=VALUE `assignments` applied.
Preset createPreset(const std::string& name, const StringList& assignments = {});

/// Creates a dim gradient with colored lights of varied intensity, including one in each corner.
Image createTestImage(Size size);

/// Returns the name of one built-in preset per bloom method, excluding the engine models.
StringList getMethodPresetNames();

/// Returns assignments that enable every lens effect.
StringList getLensEffectAssignments();

/// Returns the mean of the three channels, summed over `image`.
double computeEnergy(const Image& image);

/// The radiance-weighted centroid and per-axis standard deviation of an image, in pixels from its top-left corner.
struct ImageMoments {
    explicit ImageMoments(const Image& image);

    glm::dvec2 centroid{0};
    glm::dvec2 standardDeviation{0};
};

int computeMaxCodeError(const DisplayImage& a, const DisplayImage& b);

/// Returns the L1 distance between `actual` and `expected`, divided by the sum of `expected`.
double computeRelativeDistance(const Image& actual, const Image& expected);

bool isImageFinite(const Image& image);

}  // namespace bloomlab::test
