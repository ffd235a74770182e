// Adds the ghosts and the halo ring to the streaks.
#include "common/math.glsl"

uniform vec2 targetSize;
uniform vec2 frameSize;
uniform sampler2D streaks;
uniform sampler2D defocusedSource;
uniform int ghostCount;
uniform float ghostAmount;
uniform sampler2D halo;
uniform float haloRadius;
uniform float haloAmount;

// For each ghost, rgb is the tint of the lens coating, and w is the scale about the frame center.
const vec4 ghosts[8] = vec4[](vec4(0.5, 0.9, 1.6, -0.6), vec4(1.5, 1.0, 0.5, -1.15), vec4(0.6, 1.5, 0.9, 0.45),
                              vec4(1.3, 0.5, 1.2, -0.3), vec4(0.6, 1.1, 1.3, -1.7), vec4(1.6, 0.9, 0.5, 0.7),
                              vec4(0.7, 1.4, 0.9, -0.85), vec4(1.0, 0.7, 1.3, 1.45));

// Fades a ghost as its source `uv` nears the frame edge, where it would otherwise disappear abruptly.
float computeEdgeFade(vec2 uv) {
    vec2 fade = smoothstep(0.0, 0.06, min(uv, 1.0 - uv) * frameSize / frameSize.y);
    return fade.x * fade.y;
}

vec3 computeGhosts(vec2 centerOffset) {
    const vec3 dispersion = vec3(0.992, 1.0, 1.008);
    vec3 sum = vec3(0.0);
    for (int index = 0; index < ghostCount; ++index) {
        vec4 ghost = ghosts[index];
        vec3 radiance;
        for (int c = 0; c < 3; ++c)
            radiance[c] = textureLod(defocusedSource, 0.5 + dispersion[c] * centerOffset / ghost.w, 0.0)[c];
        // Dividing by the scale is a compromise between equal energy, which makes large ghosts invisible, and equal
        // brightness.
        sum += radiance * ghost.rgb * computeEdgeFade(0.5 + centerOffset / ghost.w) / abs(ghost.w);
    }
    return sum * ghostAmount / float(ghostCount);
}

vec3 computeHalo(vec2 centerOffset) {
    vec2 position = centerOffset * frameSize / frameSize.y;
    vec3 radii = haloRadius * vec3(1.02, 1.0, 0.98);
    float width = 0.04 * haloRadius;
    vec3 radialOffset = (length(position) - radii) / width;
    vec3 radiance = textureLod(halo, vec2(0.5 + atan(position.y, position.x + 1e-9) / (2.0 * pi), 0.5), 0.0).rgb;
    return haloAmount * radiance * exp(-0.5 * radialOffset * radialOffset) / (sqrt(2.0 * pi) * width * radii);
}

vec3 shadeTexel(ivec2 texel) {
    vec2 uv = (vec2(texel) + 0.5) / targetSize;
    vec3 sum = textureLod(streaks, uv, 0.0).rgb;
#ifdef GHOSTS
    sum += computeGhosts(uv - 0.5);
#endif
#ifdef HALO
    sum += computeHalo(uv - 0.5);
#endif
    return sum;
}
