// Shades a building's exterior from the wall position alone, so that the intact and the damaged building match.
#include "scene/view.glsl"

const vec3 cellSize = vec3(6.0, 3.5, 6.0);
const float halfWallThickness = 0.2;

VARYING vec3 position;
VARYING vec3 localPosition;
flat VARYING vec3 appearance;  // The building ID, the sign's floor and the floodlight intensity.
flat VARYING vec4 styleRandom;
flat VARYING vec3 neonColor;
flat VARYING ivec3 signText;

#ifdef VERTEX_STAGE
// Glyphs of 3 x 5 dots, with one octal digit per row.
const int A = 025755, B = 065656, C = 034443, D = 065556, E = 074647, H = 055755, I = 072227, L = 044447, M = 057755,
          N = 075555, O = 075557, R = 065655, S = 034216, T = 072222, U = 055557;

ivec3 packGlyphs(int a, int b, int c, int d, int e) {
    return ivec3(a | b << 15, c | d << 15, e);
}

void setAppearance(vec3 buildingAppearance) {
    appearance = buildingAppearance;
    int buildingId = int(appearance.x);
    styleRandom = computeHash4(uint(buildingId), 0u, 1u);
    ivec3 signTexts[6] = ivec3[](packGlyphs(H, O, T, E, L), packGlyphs(B, L, O, O, M), packGlyphs(D, I, N, E, R),
                                 packGlyphs(R, A, D, I, O), packGlyphs(D, I, S, C, O), packGlyphs(S, U, S, H, I));
    vec3 neonColors[5] = vec3[](vec3(0.03, 0.6, 1.0), vec3(1.0, 0.04, 0.25), vec3(1.0, 0.35, 0.03), vec3(0.1, 1.0, 0.3),
                             vec3(0.45, 0.12, 1.0));
    signText = signTexts[(buildingId + buildingId / 356) % 6];
    neonColor = neonColors[(buildingId + buildingId / 89) % 5];
}
#else
#include "scene/lights.glsl"

uniform vec2 emissionMask;  // x enables the windows, and y the signs.

vec3 computeFlashIrradiance(vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int index = 0; index < lightCount; ++index) {
        LightSample lightSample = sampleLight(index, position);
        sum += saturate(0.15 + 0.85 * dot(normal, lightSample.direction)) * lightSample.irradiance;
    }
    return 0.35 * sum;
}

vec3 selectLampColor(float random) {
    return random < 0.25 + 0.7 * styleRandom.y ? vec3(1.0, 0.56, 0.22) : vec3(0.5, 0.75, 1.0);
}

// Returns 1 where |x| < `halfWidth` and 0 elsewhere, antialiased over `filterWidth`.
float computeBandCoverage(float x, float halfWidth, float filterWidth) {
    return saturate((halfWidth - abs(x)) / filterWidth + 0.5);
}

// `dotPosition` is in dots from the sign's top-left corner.
float computeTextCoverage(vec2 dotPosition, float filterWidth) {
    ivec2 index = ivec2(clamp(dotPosition, vec2(0.0), vec2(18.5, 4.5)));
    int glyphIndex = index.x >> 2;
    int bits = (glyphIndex < 2 ? signText.x : glyphIndex < 4 ? signText.y : signText.z) >> (15 * (glyphIndex & 1));
    bool isDotLit = (index.x & 3) < 3 && (bits >> (14 - 3 * index.y - (index.x & 3)) & 1) != 0;
    return mix(isDotLit ? computeBandCoverage(length(dotPosition - vec2(index) - 0.5), 0.46, filterWidth) : 0.0, 0.3,
               saturate(filterWidth - 1.0));
}

// `localNormal` is in building space. `minCorner` and `maxCorner` are the bounds of the tier.
vec4 shadeFacade(vec3 localNormal, vec3 normal, vec3 minCorner, vec3 maxCorner, float emissionScale) {
    vec2 right = vec2(localNormal.z, -localNormal.x);
    float wallOffset = dot(localPosition.xz - (minCorner.xz + maxCorner.xz) / 2.0, right);
    float halfWidth = dot(maxCorner.xz - minCorner.xz, abs(right)) / 2.0;
    float isWall = 1.0 - abs(localNormal.y);
    vec3 pixelFootprint = fwidth(localPosition);
    vec2 filterWidth = max(vec2(dot(pixelFootprint.xz, abs(right)), pixelFootprint.y), 1e-4);

    vec2 baySize = vec2(styleRandom.x < 0.6 ? 3.0 : 2.0, cellSize.y);
    vec2 grid = vec2(wallOffset + halfWidth - halfWallThickness, localPosition.y) / baySize;
    vec2 bayOffset = (fract(grid) - vec2(0.5, 0.55)) * baySize;
    vec2 paneHalfSize = vec2(0.26 + 0.2 * styleRandom.z, 0.22 + 0.1 * styleRandom.w) * baySize;
    float floorIndex = floor(grid.y);
    float signMask = floorIndex == appearance.y && halfWidth > 7.0
                         ? computeBandCoverage(wallOffset, 6.2, filterWidth.x) * isWall
                         : 0.0;
    float glazingMask = isWall * (1.0 - signMask) * step(abs(wallOffset), halfWidth - halfWallThickness);
    float window = glazingMask * computeBandCoverage(bayOffset.x, paneHalfSize.x, filterWidth.x) *
                   computeBandCoverage(bayOffset.y, paneHalfSize.y, filterWidth.y);

    uint bits =
        hashUint(uint(int(grid.x) + 64 * int(floorIndex) + 8192 * int(2.0 + localNormal.x + 2.0 * localNormal.z) +
                      65536 * int(appearance.x) + 977 * seed));
    vec3 random = vec3(ivec3(bits, bits >> 10u, bits >> 20u) & 1023) / 1024.0;
    float litFraction = floorIndex == 0.0 ? 0.9 : 0.14 + 0.3 * styleRandom.w + 0.3 * appearance.z;
    float mullion = 1.0 - 0.85 * computeBandCoverage(bayOffset.x, 0.05, filterWidth.x) * saturate(0.1 / filterWidth.x);
    float strength = step(random.x, litFraction) * (0.12 + 3.0 * random.y * random.y * random.y) *
                     (1.0 + 0.5 * bayOffset.y) * mullion;
    // Windows smaller than a pixel blend to their mean radiance.
    float lodBlend = saturate(max(filterWidth.x / baySize.x, filterWidth.y / baySize.y) * 1.5 - 0.6);
    vec3 emitted =
        selectLampColor(random.z) * mix(window * strength, 0.35 * glazingMask * litFraction, lodBlend) * emissionMask.x;

    float dotSizeMeters = 0.6;
    float textCoverage =
        signMask *
        computeTextCoverage(
            vec2(wallOffset, (floorIndex + 0.53) * cellSize.y - localPosition.y) / dotSizeMeters + vec2(9.5, 2.5),
            filterWidth.x / dotSizeMeters);
    float roofLightMask = step(0.82, styleRandom.z) * isWall *
                          computeBandCoverage(localPosition.y - maxCorner.y + 0.3, 0.12, filterWidth.y) *
                          saturate(0.24 / filterWidth.y);
    emitted += neonColor * (16.0 * textCoverage + 9.0 * roofLightMask) * emissionMask.y;

    float ledge =
        isWall * computeBandCoverage(fract(grid.y + 0.5) - 0.5, 0.05, filterWidth.y / cellSize.y) * (1.0 - lodBlend);
    vec3 albedo =
        mix(vec3(0.3, 0.2, 0.15), vec3(0.2, 0.23, 0.27), styleRandom.x) * (0.9 + 0.5 * ledge) * (0.6 + 0.4 * isWall);
    float signDistance = length(vec2(0.3 * wallOffset, localPosition.y - (appearance.y + 0.5) * cellSize.y));
    float signIrradiance =
        appearance.y < 0.0 || halfWidth < 7.0 ? 0.0 : 3.0 / (3.0 + signDistance * signDistance * signDistance);
    float heightFalloff = 1.0 / (1.0 + 0.012 * position.y * position.y);
    float floodlightPattern = 0.75 + heightFalloff * (0.5 - abs(2.0 * fract(0.5 * grid.x) - 1.0)) * 0.5;
    vec3 irradiance = skyIrradiance * (1.3 + 0.5 * normal.y + 0.4 * normal.z) + computeFlashIrradiance(normal) +
                      isWall * (vec3(0.3, 0.16, 0.06) * 0.8 * heightFalloff +
                                emissionScale * emissionMask.y * 0.8 * signIrradiance * neonColor +
                                emissionScale * appearance.z * floodlightPattern * vec3(0.42, 0.33, 0.24) *
                                    (0.3 + 0.8 * heightFalloff));
    return packRadiance(albedo * irradiance * (1.0 - 0.8 * max(window * (1.0 - lodBlend), signMask)),
                        emitted * emissionScale);
}
#endif
