// The shading functions of box.glsl. Each returns the outgoing radiance toward the eye.
#include "scene/lights.glsl"

uniform float heat;  // The explosive box's heat, which reaches 1 when it explodes.

vec3 computeLighting(vec3 albedo, vec3 shadingNormal, float gloss) {
    vec3 reflectionDirection = reflect(normalize(position - eyePosition), shadingNormal);
    vec3 diffuse = skyIrradiance * (1.0 + 0.6 * shadingNormal.y);
    vec3 specular = vec3(0.0);
    for (int index = 0; index < lightCount; ++index) {
        LightSample lightSample = sampleLight(index, position);
        vec3 incident = max(dot(shadingNormal, lightSample.direction), 0.0) * lightSample.irradiance;
        float lobe = 1.0 + 24.0 * (1.0 - dot(reflectionDirection, lightSample.direction));
        diffuse += incident;
        specular += incident / (lobe * lobe);
    }
    return (albedo * diffuse + gloss * specular) * (0.45 + 0.55 * saturate(position.y * 2.5));
}

float computeEdgeDistance() {
    vec2 edgeDistance = faceHalfSize - abs(faceCoord);
    return min(edgeDistance.x, edgeDistance.y);
}

vec4 shadeCrate() {
    vec2 p = faceCoord / faceHalfSize;
    float inset = computeEdgeDistance() / faceHalfSize.x;
    float batten = min(inset - 0.2, abs(p.x - p.y) * 0.707 - 0.1);
    float battenMask = computeCoverageBelow(batten, 0.0);
    float seam = computeCoverageBelow(0.5 - abs(fract(p.y * 3.0) - 0.5), 0.04);
    float plank = generateRandom4(faceIndex, int(floor(p.y * 3.0)), 0).x;
    float grain = computeValueNoise(p * vec2(2.0, 30.0) + float(faceIndex));
    float boards = (0.5 + 0.3 * plank) * (1.0 - 0.8 * seam) * (0.45 + 0.55 * saturate(batten * 12.0));
    return packRadiance(computeLighting(boxColor * mix(boards, 1.0, battenMask) * (0.8 + 0.4 * grain), normal, 0.05),
                        vec3(0.0));
}

vec4 shadeMetal() {
    float panelMask = 1.0 - computeCoverageBelow(computeEdgeDistance(), 0.14);
    float rib =
        panelMask * clamp(2.0 * sin(faceCoord.x * 22.0), -1.0, 1.0) * saturate(1.6 - 14.0 * fwidth(faceCoord.x));
    float rust = smoothstep(0.5, 1.0, computeValueNoise(faceCoord * vec2(3.0, 0.7) + float(faceIndex)));
    vec3 paintColor = mix(boxColor, vec3(0.12, 0.06, 0.03), 0.6 * rust) * (0.6 + 0.4 * panelMask);
    return packRadiance(computeLighting(paintColor, normalize(normal + 0.55 * rib * tangent), 0.5 * (1.0 - rust)),
                        vec3(0.0));
}

vec4 shadeBuilding() {
    vec2 grid = (faceCoord + vec2(0.0, faceHalfSize.y)) / vec2(1.7, 3.0);
    vec2 cellOffset = fract(grid) - vec2(0.5, 0.55);
    vec4 roomRandom = generateRandom4(faceIndex, int(floor(grid.x)), int(floor(grid.y)));
    float window = computeCoverageBelow(abs(cellOffset.x), 0.3) * computeCoverageBelow(abs(cellOffset.y), 0.19) *
                   step(0.7, computeEdgeDistance()) * (1.0 - abs(normal.y));
    float panes = window * (1.0 - 0.9 * computeCoverageBelow(abs(cellOffset.x), 0.015));
    vec3 lampColor = roomRandom.y < 0.7 ? vec3(1.0, 0.55, 0.22) : vec3(0.45, 0.7, 1.0);
    vec3 interiorRadiance =
        step(roomRandom.x, 0.3) * (0.08 + 1.1 * roomRandom.z * roomRandom.z) * lampColor * (1.0 + 3.0 * cellOffset.y);
    float ledge = computeCoverageBelow(abs(fract(grid.y) - 0.97), 0.03);
    // Buildings are far from the lamps, so their lighting ignores the lamp directions.
    vec3 irradiance = skyIrradiance * (0.8 + 0.3 * normal.z) + vec3(0.05, 0.035, 0.03) * exp(-0.3 * position.y);
    return packRadiance(boxColor * irradiance * (1.0 - 0.7 * window) * (1.0 + 0.6 * ledge),
                        panes * max(interiorRadiance, 0.0));
}

// A large lamp is a framed diffuser panel. A small or thin lamp is uniformly emissive.
vec4 shadeLamp() {
    float halfSide = min(faceHalfSize.x, faceHalfSize.y);
    vec2 p = faceCoord / faceHalfSize;
    float panel =
        (1.0 - 0.99 * computeCoverageBelow(computeEdgeDistance(), 0.1 * halfSide)) * max(1.3 - 0.6 * dot(p, p), 0.0);
    return packRadiance(vec3(0.0), boxColor * (halfSide > 0.2 ? panel : 1.0));
}

// High-contrast markings make the motion of the shards easy to track.
vec4 shadeExplosiveBox() {
    // The box rises out of the ground, and the reflection pass would otherwise draw its part below y = 0.
    if (position.y < 0.0) discard;
    vec2 p = faceCoord / faceHalfSize;
    float frame = computeCoverageBelow(computeEdgeDistance() / faceHalfSize.x, 0.1);
    float band = 1.0 - computeCoverageBelow(abs(p.y), 0.64);
    float stripe = computeCoverageBelow(abs(fract((p.x + p.y) * 2.0) - 0.5), 0.25);
    vec3 paintColor = mix(vec3(0.55, 0.57, 0.6), mix(vec3(0.03), vec3(0.9, 0.62, 0.04), stripe), band);
    float radius = length(p);
    float blades = computeCoverageBelow(abs(radius - 0.25), 0.12) *
                   computeCoverageBelow(0.0 - sin(3.0 * atan(p.y, p.x + 1e-6)), 0.0);
    float symbolMask =
        max(max(computeCoverageBelow(abs(radius - 0.48), 0.025), computeCoverageBelow(radius, 0.07)), blades);
    paintColor = mix(mix(paintColor, vec3(0.03), computeCoverageBelow(radius, 0.55)), vec3(0.14), frame);
    return packRadiance(computeLighting(paintColor, normal, 0.4) + 0.04 * paintColor,
                        symbolMask * vec3(1.0, 0.22, 0.02) * (3.0 + 9.0 * heat));
}
