// Draws roads and sidewalks, lit by the street lamps.
#include "scene/city/streets.glsl"
#include "scene/view.glsl"

VARYING vec3 position;

#ifdef VERTEX_STAGE
void main() {
    position = computeGroundVertex(eyePosition.xz);
    gl_Position = worldToClip * vec4(position, 1.0);
}
#else
#include "scene/lights.glsl"

float computeLampFalloff(float streetOffset, float lateralOffset) {
    vec2 offset = vec2(mod(streetOffset, lampSpacing) - lampSpacing / 2.0, lateralOffset - curbOffset);
    float falloff = 1.0 / (1.0 + dot(offset, offset) / (lampHeight * lampHeight));
    return falloff * falloff;
}

void main() {
    vec2 p = position.xz;
    vec2 streetDistance = abs(mod(p + blockSizeMeters / 2.0, blockSizeMeters) - blockSizeMeters / 2.0);
    vec2 streetCoord = streetDistance.x < streetDistance.y ? vec2(p.y, streetDistance.x) : vec2(p.x, streetDistance.y);
    float intersectionDistance = max(streetDistance.x, streetDistance.y);
    float road = computeCoverageBelow(streetCoord.y, curbOffset - 0.5);
    float dashes = computeCoverageBelow(streetCoord.y, 0.15) * step(fract(streetCoord.x / 5.0), 0.5) *
                   step(12.0, intersectionDistance);
    float crosswalk = road * step(abs(intersectionDistance - 9.0), 1.5) *
                      computeCoverageBelow(abs(fract(streetCoord.y / 1.3) - 0.5), 0.25);
    vec3 albedo =
        vec3(mix(0.2, 0.08, road) + 0.45 * max(dashes, crosswalk)) * (0.75 + 0.5 * computeValueNoise(p * 0.4));

    vec2 outsideDistance = max(abs(p - blockSizeMeters * (blockRange.x + blockRange.y) / 2.0) -
                                   blockSizeMeters * (blockRange.y - blockRange.x) / 2.0,
                               0.0);
    vec3 irradiance =
        skyIrradiance + 2.2 * sodiumLampColor *
                            (computeLampFalloff(p.x, streetDistance.y) + computeLampFalloff(p.y, streetDistance.x)) *
                            exp(-0.3 * length(outsideDistance));
    for (int index = 0; index < lightCount; ++index) {
        LightSample lightSample = sampleLight(index, position);
        irradiance += 0.35 * lightSample.direction.y * lightSample.irradiance;
    }
    fragment = applyFog(packRadiance(albedo * irradiance, vec3(0.0)), position);
}
#endif
