// Computes each tap's UV for taps.glsl, which then needs no dependent texture read.
#include "common/fullscreen.glsl"

uniform vec3 taps[TAP_COUNT];
out vec2 tapUv[TAP_COUNT];

void main() {
    gl_Position = getFullscreenVertex();
    for (int tap = 0; tap < TAP_COUNT; ++tap) tapUv[tap] = 0.5 + 0.5 * gl_Position.xy + taps[tap].xy;
#ifdef FLIP_Y
    gl_Position.y = -gl_Position.y;
#endif
}
