// Far-field diffraction by a polygonal aperture: each straight edge produces a spike in both directions along its
// normal.
#include "effects/kernel/generated.glsl"

uniform int bladeCount;
uniform float angle;

// The radius of the first Airy minimum for a circular aperture of this size, as a fraction of the kernel width.
const float airyRadius = 0.004;

vec3 computeScattering(vec2 offset) {
    float halfEdgeLength = sin(pi / float(bladeCount));
    // The phase difference over the aperture radius per unit of `offset`, for each channel.
    vec3 phaseScale = 3.83 / (airyRadius * wavelengths);
    vec3 sum = vec3(0.0);
    for (int blade = 0; blade < bladeCount; ++blade) {
        float bladeAngle = angle + 2.0 * pi * float(blade) / float(bladeCount);
        vec2 normal = vec2(cos(bladeAngle), sin(bladeAngle));
        vec3 normalPhase = phaseScale * dot(offset, normal);
        vec3 tangentPhase = phaseScale * halfEdgeLength * dot(offset, vec2(-normal.y, normal.x));
        // Broadband light averages the fringes of an edge's squared sinc to this envelope, leaving only a faint ripple
        // along the spike.
        vec3 ripple = 1.0 + 0.35 * cos(0.25 * normalPhase) * exp(-0.01 * abs(normalPhase));
        sum += ripple / (1.0 + 2.0 * tangentPhase * tangentPhase);
    }
    return sum / (dot(offset, offset) + airyRadius * airyRadius * 4.0) * wavelengths;
}
