// Samples the texture that a `PassSource` binds. `fetchPrefilteredTexel` calls `applyPrefilter` before filtering; the
// published methods and the engine models call it after filtering, as their originals do.
#include "common/prefilter.glsl"
#include "common/sampling.glsl"

uniform sampler2D source;
uniform vec2 targetSize;

vec2 convertTexelToUv(ivec2 texel) {
    return (vec2(texel) + 0.5) / targetSize;
}

vec3 sampleSource(vec2 uv) {
#ifdef BLACK_BORDER
    // A tap exactly on the border is treated as inside the texture.
    if (any(greaterThan(abs(uv - 0.5), vec2(0.500001)))) return vec3(0.0);
#endif
    return sanitizeSource(sampleFiltered(source, uv));
}

vec3 fetchPrefilteredTexel(ivec2 texel) {
    return applyPrefilter(sanitizeSource(texelFetch(source, texel, 0).rgb));
}
