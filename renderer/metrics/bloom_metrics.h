#pragma once

#include <glm/vec2.hpp>

#include <functional>

#include "presets/preset.h"
#include "renderer/image/image.h"

// Bloom quality metrics, defined in docs/measures.md.
namespace bloomlab {

/// Renders the `glow` pass for `scene`.
using BloomFunction = std::function<Image(const Image& scene)>;

class PostProcessor;
/// Returns a function that renders the `glow` pass of `preset`. It must not outlive `postProcessor`.
BloomFunction createBloomFunction(PostProcessor& postProcessor, const Preset& preset);

/// Returns a black image with the value 1000 at `position`.
Image createImpulseImage(Size size, glm::ivec2 position);

constexpr float discRadiance = 50;
constexpr float discRadiusFraction = 0.004f;

/// Returns a black image with a centered disc. `radiusFraction` is relative to the image height.
Image createDiscImage(Size size, float radiusFraction = discRadiusFraction, float radiance = discRadiance);

constexpr int impulsePositionCount = 32;

/// Metrics of the impulse response at `impulsePositionCount` positions around the frame center.
struct ImpulseMetrics {
    /// The output-to-input energy ratio that deviates most from 1.
    double energy = 0;
    double flicker = 0;
    double squareness = 0;
    /// The maximum distance between an impulse and the centroid of its response.
    double driftPixels = 0;
};

/// Returns whether `size` is at least the required 64 x 64.
bool canMeasureImpulses(Size size);
/// Flicker compares each response with their mean. Responses beyond this cache size are rendered twice.
constexpr std::size_t impulseCacheBytes = std::size_t{256} << 20;
ImpulseMetrics measureImpulses(const BloomFunction& renderBloom, Size size, std::size_t cacheBytes = impulseCacheBytes);
/// Returns the number of times that measureImpulses calls `renderBloom`.
int countImpulseRenders(Size size);

constexpr int energyVariationRenderCount = 16;
/// Returns (max - min) / mean of the bloom's energy as a 2 x 2 light of `lightValue` moves by 0 to 3 pixels on each
/// axis.
double measureEnergyVariation(const BloomFunction& renderBloom, Size size, float lightValue);
/// Returns the scene radiance that equals 4 * max(threshold, 1) after the exposure of `preset`.
float computeEnergyVariationLight(const Preset& preset);

/// Returns the response to a unit impulse at the frame center, averaged over the positions of measureImpulses.
Image computeMeanImpulseResponse(const BloomFunction& renderResponse, Size size);

/// The radii that enclose 50% and 90% of the bloom's energy, in percent of the frame height.
struct BloomRadii {
    double r50 = 0;
    double r90 = 0;
};

/// `bloomImage` is the bloom of the image from createDiscImage.
BloomRadii computeBloomRadii(const Image& bloomImage);
BloomRadii measureRadii(const BloomFunction& renderBloom, Size size);

struct CornerGain {
    double min = 0;
    double max = 0;
};

CornerGain measureCornerGain(const BloomFunction& renderBloom, Size size);

}  // namespace bloomlab
