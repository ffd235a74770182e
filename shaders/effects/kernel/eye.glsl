// The glare of a dark-adapted eye (Spencer et al. 1995), over a 60-degree field of view.
#include "common/noise.glsl"
#include "effects/kernel/generated.glsl"

// Returns the modulation of the ciliary corona: fine radial needles, with a mean of 1.
float computeCiliaryCorona(vec2 offset, float angleDegrees) {
    const uint needleCount = 280u;
    float position = (atan(offset.y, offset.x + 1e-9) / (2.0 * pi) + 1.0) * float(needleCount);
    vec2 currentHash = computeHash4(uint(position) % needleCount, 0u, 0u).xy;
    vec2 nextHash = computeHash4(uint(position + 1.0) % needleCount, 0u, 0u).xy;
    float needle = mix(currentHash.x * currentHash.y, nextHash.x * nextHash.y, fract(position)) * 4.0;
    return mix(1.0, needle, 0.6 * smoothstep(0.3, 1.5, angleDegrees) * exp(-angleDegrees / 12.0));
}

vec3 computeScattering(vec2 offset) {
    float angle = degrees(atan(2.0 * length(offset) * tan(radians(30.0))));
    float regularizedAngle = length(vec2(angle, 0.2)) + 0.02;
    float veilingGlare = (0.478 * 20.91 / regularizedAngle + 0.207 * 72.37) / (regularizedAngle * regularizedAngle);
    vec3 ringDistance = angle - 3.0 * wavelengths * (550.0 / 568.0);
    // The paper's lenticular halo for one wavelength, widened to cover a channel's spectral band.
    vec3 ring = 0.033 * 436.9 / wavelengths * 0.125 * exp(-19.75 * 0.25 * ringDistance * ringDistance);
    return (veilingGlare + ring) * computeCiliaryCorona(offset, angle);
}
