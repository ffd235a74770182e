// Renders `computeScattering`, which the including file defines. A generated kernel omits the unscattered central peak,
// which the scene already contains.
#include "common/math.glsl"

uniform vec2 targetSize;
uniform float span;

// The wavelengths of red, green and blue, relative to that of green.
const vec3 wavelengths = vec3(610.0, 550.0, 465.0) / 550.0;

// `offset` is a fraction of the kernel width, so the kernel's edge is at 0.5.
vec3 computeScattering(vec2 offset);

vec3 shadeTexel(ivec2 texel) {
    vec3 sum = vec3(0.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            vec2 offset = (vec2(texel) + 0.5 - targetSize / 2.0 + vec2(x, y) / 3.0) / span;
            sum += computeScattering(offset) * (1.0 - smoothstep(0.15, 0.5, length(offset)));
        }
    }
    return sum;
}
