// Runs a pass's `shadeTexel` as a fragment shader.
#include "common/quantize.glsl"

#ifndef FRAGMENT_POSITION
#define FRAGMENT_POSITION gl_FragCoord.xy
#endif

out vec4 fragment;

void main() {
    fragment = quantizeForTarget(shadeTexel(ivec2(FRAGMENT_POSITION)));
}
