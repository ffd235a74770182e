#include "tests/support/test_images.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <random>

#include "presets/common/error.h"
#include "presets/library.h"
#include "presets/settings/setting_value.h"
#include "renderer/metrics/statistics.h"

namespace bloomlab::test {

Preset createPreset(const std::string& name, const StringList& assignments) {
    Preset preset = findPreset(name);
    for (const std::string& assignment : assignments) applyAssignment(preset, assignment);
    return preset;
}

Image createTestImage(Size size) {
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x)
            image.getPixel(x, y) = 0.1f * glm::vec3(1.0f * x / size.width, 1.0f * y / size.height, 0.3f);
    }
    std::minstd_rand randomEngine(7);
    const auto generateUnitFloat = [&] { return static_cast<float>(randomEngine() % 1000) / 1000; };
    for (int lightIndex = 0; lightIndex < 40; ++lightIndex) {
        const float intensity = std::exp2(9 * generateUnitFloat());
        const glm::vec3 color = intensity * glm::vec3{generateUnitFloat(), generateUnitFloat(), generateUnitFloat()};
        const glm::ivec2 corner = {generateUnitFloat() * size.width, generateUnitFloat() * size.height};
        for (int y = corner.y; y < std::min(corner.y + 1 + lightIndex % 4, size.height); ++y) {
            for (int x = corner.x; x < std::min(corner.x + 1 + lightIndex % 5, size.width); ++x)
                image.getPixel(x, y) = color;
        }
    }
    for (const int x : {0, size.width - 1}) {
        for (const int y : {0, size.height - 1}) image.getPixel(x, y) = {300, 200, 100};
    }
    return image;
}

StringList getMethodPresetNames() {
    StringList names = getChoiceNames("bloom.method");
    names.resize(static_cast<std::size_t>(BloomMethod::None));
    names.front() = "reference";
    return names;
}

StringList getLensEffectAssignments() {
    return {"lens.streaks.amount=1", "lens.ghosts.amount=1", "lens.halo.amount=1", "lens.dirt.amount=2"};
}

double computeEnergy(const Image& image) {
    return dot(computeImageStatistics(image).mean, glm::dvec3(static_cast<double>(image.size.getPixelCount()) / 3));
}

ImageMoments::ImageMoments(const Image& image) {
    const double energy = computeEnergy(image);
    glm::dvec2 secondMoment(0);
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            const glm::dvec2 position = glm::dvec2(x, y) + 0.5;
            const double weight = dot(image.getPixel(x, y), glm::vec3(1)) / (3 * energy);
            centroid += weight * position;
            secondMoment += weight * position * position;
        }
    }
    standardDeviation = sqrt(secondMoment - centroid * centroid);
}

int computeMaxCodeError(const DisplayImage& a, const DisplayImage& b) {
    if (a.size != b.size) throw Error("image sizes differ: {} and {}", formatSize(a.size), formatSize(b.size));
    glm::ivec4 maxError(0);
    for (std::size_t i = 0; i < a.pixels.size(); ++i)
        maxError = max(maxError, abs(glm::ivec4(a.pixels[i]) - glm::ivec4(b.pixels[i])));
    return std::max({maxError.r, maxError.g, maxError.b});
}

double computeRelativeDistance(const Image& actual, const Image& expected) {
    if (actual.size != expected.size)
        throw Error("image size is {}; expected {}", formatSize(actual.size), formatSize(expected.size));
    glm::dvec3 distance(0);
    glm::dvec3 sum(0);
    for (std::size_t i = 0; i < actual.pixels.size(); ++i) {
        distance += abs(actual.pixels[i] - expected.pixels[i]);
        sum += expected.pixels[i];
    }
    return (distance.r + distance.g + distance.b) / (sum.r + sum.g + sum.b);
}

bool isImageFinite(const Image& image) {
    const ImageStatistics statistics = computeImageStatistics(image);
    return statistics.nanCount + statistics.positiveInfinityCount + statistics.negativeInfinityCount == 0;
}

}  // namespace bloomlab::test
