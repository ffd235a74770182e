#include "renderer/scene/yard/layout.h"

#include <glm/glm.hpp>

#include <cmath>

namespace bloomlab::yard {

namespace {

constexpr glm::vec3 steelColor = {0.10f, 0.11f, 0.12f};

/// Creates a box whose bottom face is centered on `base`.
Box createBoxOnBase(glm::vec3 base, glm::vec3 size, float yawDegrees, glm::vec3 color) {
    return {base + glm::vec3(0, size.y / 2, 0), size / 2.0f, yawDegrees, color};
}

void addCrates(Layout& layout) {
    const auto addCrate = [&](glm::vec3 base, float sideLength, float yaw, float brightness) {
        layout.crates.push_back(
            createBoxOnBase(base, glm::vec3(sideLength), yaw, brightness * glm::vec3(0.5f, 0.34f, 0.2f)));
    };
    addCrate({4.4f, 0, -1.6f}, 1.3f, 8, 1);
    addCrate({5.7f, 0, -2.3f}, 1.3f, -12, 0.8f);
    addCrate({5.0f, 1.3f, -2.0f}, 1.1f, 28, 1.1f);
    addCrate({-5.9f, 0, 1.2f}, 1.2f, 35, 0.9f);
    addCrate({-5.8f, 1.2f, 1.2f}, 0.8f, 5, 1.1f);
    addCrate({-1.9f, 0, -2.6f}, 1.2f, -15, 1);
    addCrate({5.3f, 0, 1.4f}, 0.8f, 50, 0.9f);
    addCrate({-7.5f, 0, 7.0f}, 1.3f, 20, 1);
}

void addContainers(Layout& layout) {
    constexpr glm::vec3 size = {6, 2.5f, 2.4f};
    layout.containers = {createBoxOnBase({-6.2f, 0, -5.0f}, size, 28, {0.06f, 0.2f, 0.3f}),
                         createBoxOnBase({-6.6f, 2.5f, -5.2f}, size, 20, {0.4f, 0.1f, 0.05f}),
                         createBoxOnBase({3.6f, 0, -7.4f}, size, -6, {0.3f, 0.32f, 0.33f}),
                         createBoxOnBase({10.5f, 0, 0.5f}, size, 80, {0.08f, 0.25f, 0.12f}),
                         createBoxOnBase({-11.5f, 0, 3.5f}, size, 95, {0.4f, 0.25f, 0.05f})};
}

/// Adds an emissive box, and a point light whose intensity is proportional to the box's mean projected area.
void addLamp(Layout& layout, const Box& lamp, glm::vec3 lightOffset = glm::vec3(0)) {
    const glm::vec3 halfSize = lamp.halfSize;
    const float meanProjectedArea = 2 * (halfSize.x * halfSize.y + halfSize.y * halfSize.z + halfSize.z * halfSize.x);
    layout.lamps.push_back(lamp);
    layout.lights.push_back({lamp.center + lightOffset, length(halfSize), lamp.color * meanProjectedArea / 4.0f});
}

void addEmissiveBoxes(Layout& layout) {
    const auto addEmissiveCube = [&](glm::vec3 base, float sideLength, float yaw, glm::vec3 radiance) {
        addLamp(layout, createBoxOnBase(base, glm::vec3(sideLength), yaw, radiance));
    };
    addEmissiveCube({3.5f, 0, 2.0f}, 0.6f, 30, 14.0f * glm::vec3(0.02f, 0.16f, 1));
    addEmissiveCube({-0.7f, 0, 3.7f}, 0.45f, -20, 9.0f * glm::vec3(1, 0.015f, 0.02f));
    addEmissiveCube({-1.9f, 1.2f, -2.6f}, 0.55f, 20, 6.0f * glm::vec3(0.04f, 1, 0.15f));
    addEmissiveCube({1.9f, 0, 4.3f}, 0.16f, 10, 90.0f * glm::vec3(1, 0.9f, 0.75f));
    addEmissiveCube({-4.6f, 0, 3.9f}, 0.5f, 10, 2.5f * glm::vec3(0.5f, 0.08f, 1));
}

void addNeonLights(Layout& layout) {
    const glm::vec3 cyan = 22.0f * glm::vec3(0.03f, 0.7f, 1);
    const glm::vec3 pink = 26.0f * glm::vec3(1, 0.04f, 0.35f);
    addLamp(layout, {{-5.62f, 2.2f, -3.9f}, {2.7f, 0.03f, 0.03f}, 28, cyan}, {0.3f, 0, 0.6f});
    addLamp(layout, {{3.47f, 2.2f, -6.15f}, {2.7f, 0.03f, 0.03f}, -6, pink}, {0, 0, 0.7f});
    // Adds a sign of three bars on the far wall.
    for (int bar = 0; bar < 3; ++bar) {
        const auto barIndex = static_cast<float>(bar);
        layout.lamps.push_back(
            {{-4.3f, 3.5f - 0.4f * barIndex, -15.8f}, {1.5f - 0.4f * barIndex, 0.05f, 0.05f}, 0, {18, 5, 0.4f}});
    }
}

void addStreetLamp(Layout& layout, glm::vec3 base, float height, glm::vec3 radiance) {
    layout.steelFixtures.push_back(createBoxOnBase(base, {0.1f, height, 0.1f}, 0, steelColor));
    layout.steelFixtures.push_back(
        createBoxOnBase(base + glm::vec3(-0.4f, height, 0), {1.0f, 0.08f, 0.26f}, 0, steelColor));
    addLamp(layout, createBoxOnBase(base + glm::vec3(-0.6f, height - 0.07f, 0), {0.5f, 0.07f, 0.2f}, 0, radiance),
            {0, -0.2f, 0});
    layout.lights.back().intensity *= 2.5f;  // The reflector concentrates the light downward.
}

/// Adds a sagging string of small bulbs, whose subpixel size reveals bloom flicker.
void addStringLights(Layout& layout, glm::vec3 start, glm::vec3 end) {
    constexpr int segmentCount = 18;
    for (int bulb = 1; bulb < segmentCount; ++bulb) {
        const float fraction = static_cast<float>(bulb) / segmentCount;
        const glm::vec3 sag = {0, -3.2f * fraction * (1 - fraction), 0};
        layout.lamps.push_back({mix(start, end, fraction) + sag, glm::vec3(0.022f), 45, {110, 60, 20}});
    }
}

void addBuildings(Layout& layout) {
    constexpr glm::vec3 concreteColor = {0.25f, 0.24f, 0.24f};
    layout.buildings = {createBoxOnBase({-6, 0, -20}, {14, 6.2f, 8}, 0, concreteColor),
                        createBoxOnBase({12, 0, -21}, {12, 12, 9}, 0, concreteColor),
                        createBoxOnBase({-21, 0, -6}, {9, 9.2f, 18}, 0, concreteColor),
                        createBoxOnBase({21, 0, 2}, {9, 6.2f, 20}, 0, concreteColor),
                        createBoxOnBase({-8, 0, 21}, {18, 9.2f, 9}, 0, concreteColor),
                        createBoxOnBase({10, 0, 22}, {10, 6.2f, 9}, 0, concreteColor)};
    constexpr int towerCount = 40;
    for (int tower = 0; tower < towerCount; ++tower) {
        // An additive recurrence with an irrational `step` gives a low-discrepancy sequence.
        const auto computeQuasiRandom = [&](float step) { return glm::fract(static_cast<float>(tower) * step); };
        const float azimuth = 6.2832f * static_cast<float>(tower) / towerCount;
        const glm::vec3 base =
            (110 + 70 * computeQuasiRandom(0.618f)) * glm::vec3(std::sin(azimuth), 0, std::cos(azimuth));
        const glm::vec3 size = {12 + 8 * computeQuasiRandom(0.414f), 15 + 24 * computeQuasiRandom(0.755f), 14};
        layout.buildings.push_back(createBoxOnBase(base, size, 90 * computeQuasiRandom(0.57f), concreteColor));
        if (size.y > 30)
            layout.lamps.push_back(
                createBoxOnBase(base + glm::vec3(0, size.y + 1, 0), glm::vec3(0.35f), 0, {40, 0.6f, 0.3f}));
    }
}

}  // namespace

Layout createLayout() {
    Layout layout;
    addCrates(layout);
    addContainers(layout);
    addEmissiveBoxes(layout);
    addNeonLights(layout);
    addStreetLamp(layout, {5.4f, 0, -3.8f}, 4.7f, 170.0f * glm::vec3(0.75f, 0.87f, 1));
    addStreetLamp(layout, {-7.2f, 0, 4.6f}, 4.7f, 120.0f * glm::vec3(1, 0.55f, 0.2f));
    addStringLights(layout, {5.4f, 4.6f, -3.8f}, {-3.5f, 4.95f, -5.0f});
    addBuildings(layout);
    layout.steelFixtures.push_back(
        createBoxOnBase({fountainPosition.x, 0, fountainPosition.z}, {0.6f, 0.2f, 0.6f}, 15, steelColor));
    layout.steelFixtures.push_back(
        createBoxOnBase({fountainPosition.x, 0, fountainPosition.z}, {0.2f, fountainPosition.y, 0.2f}, 15, steelColor));
    return layout;
}

}  // namespace bloomlab::yard
