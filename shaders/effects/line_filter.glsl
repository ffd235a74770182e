#include "common/math.glsl"

uniform vec2 extent;  // The frame size in source texels.
uniform int lineTapCount;

// Returns the sum of evenly spaced taps along `side`, with the sum of their weights in alpha. Taps outside the frame
// have near-zero weight, so that a highlight on the edge is not amplified.
vec4 sumLineTaps(sampler2D source, vec2 center, vec2 side) {
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < lineTapCount; ++tap) {
        vec2 position = center + side * ((float(tap) + 0.5) / float(lineTapCount) - 0.5);
        vec2 coverage = clamp(min(position, extent - position) + 0.5, 1e-3, 1.0);
        sum += coverage.x * coverage.y * vec4(sampleAtPosition(source, position), 1.0);
    }
    return sum;
}
