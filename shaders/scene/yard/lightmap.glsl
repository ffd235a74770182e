// Bakes the ground irradiance from the static lights, with soft shadows. Alpha is the visible fraction of the sky.
#include "scene/yard/boxes.glsl"
#include "scene/yard/lightmap_area.glsl"
#include "scene/lights.glsl"

uniform int boxCount;
uniform float lightmapSize;

out vec4 fragment;

// A ray that grazes the box has nearly equal entry and exit distances, whose difference gives the penumbra.
float computeVisibility(int boxIndex, vec3 position, LightSample lightSample) {
    vec3 inverseDirection = 1.0 / (lightSample.direction * getBoxRotation(boxIndex) + 1e-6);
    vec3 slabCenter = -convertWorldToBox(boxIndex, position) * inverseDirection;
    vec3 slabHalfWidth = boxes[3 * boxIndex + 1].xyz * abs(inverseDirection);
    vec3 slabEntry = slabCenter - slabHalfWidth;
    vec3 slabExit = slabCenter + slabHalfWidth;
    float entryDistance = max(max(slabEntry.x, slabEntry.y), max(slabEntry.z, 0.0));
    float exitDistance = min(min(slabExit.x, slabExit.y), min(slabExit.z, lightSample.distance));
    float penumbra = 0.08 + 0.25 * entryDistance;
    return exitDistance < 0.0 || entryDistance > lightSample.distance
               ? 1.0
               : smoothstep(-penumbra, penumbra, entryDistance - exitDistance);
}

void main() {
    vec2 groundPosition = (gl_FragCoord.xy / lightmapSize * 2.0 - 1.0) * lightmapHalfExtent;
    vec3 position = vec3(groundPosition.x, 0.01, groundPosition.y);
    vec3 irradiance = vec3(0.0);
    for (int index = 0; index < lightCount; ++index) {
        LightSample lightSample = sampleLight(index, position);
        float weight = lightSample.direction.y;
        for (int boxIndex = 0; boxIndex < boxCount; ++boxIndex)
            weight *= computeVisibility(boxIndex, position, lightSample);
        irradiance += weight * lightSample.irradiance;
    }
    float ambientOcclusion = 1.0;
    for (int boxIndex = 0; boxIndex < boxCount; ++boxIndex) {
        float boxDistance = length(max(abs(convertWorldToBox(boxIndex, position)) - boxes[3 * boxIndex + 1].xyz, 0.0));
        ambientOcclusion *= 1.0 - 0.75 * exp(-3.0 * boxDistance);
    }
    float fade = 1.0 - smoothstep(0.75, 1.0, max(abs(groundPosition.x), abs(groundPosition.y)) / lightmapHalfExtent);
    fragment = vec4(irradiance * fade, ambientOcclusion);
}
