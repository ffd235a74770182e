// Included before a pass, for an engine whose textures have a top-left origin. The pass keeps its bottom-left origin,
// so that grids, streaks and dither align with the image as they do in the preview.
uniform float targetHeight;

vec4 fetchFlipped(sampler2D source, ivec2 texel) {
    return texelFetch(source, ivec2(texel.x, textureSize(source, 0).y - 1 - texel.y), 0);
}

vec4 sampleFlipped(sampler2D source, vec2 uv) {
    return textureLod(source, vec2(uv.x, 1.0 - uv.y), 0.0);
}

#define texelFetch(source, texel, level) fetchFlipped(source, texel)
#define textureLod(source, uv, level) sampleFlipped(source, uv)
#define FRAGMENT_POSITION vec2(gl_FragCoord.x, targetHeight - gl_FragCoord.y)
