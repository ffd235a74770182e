// Texture sampling with a selectable filter: hardware bilinear, manual bilinear (four fetches, for a format that the
// hardware cannot filter), nearest neighbor or bicubic.

vec3 fetchClampedTexel(sampler2D source, vec2 index) {
    return texelFetch(source, clamp(ivec2(index), ivec2(0), textureSize(source, 0) - 1), 0).rgb;
}

vec3 sampleFiltered(sampler2D source, vec2 uv) {
#if defined(MANUAL_FILTERING)
    vec2 position = uv * vec2(textureSize(source, 0)) - 0.5;
    vec2 baseTexel = floor(position);
    vec2 t = position - baseTexel;
    return mix(
        mix(fetchClampedTexel(source, baseTexel), fetchClampedTexel(source, baseTexel + vec2(1.0, 0.0)), t.x),
        mix(fetchClampedTexel(source, baseTexel + vec2(0.0, 1.0)), fetchClampedTexel(source, baseTexel + 1.0), t.x),
        t.y);
#elif defined(BICUBIC_FILTERING)
    // Evaluates the cubic B-spline with four bilinear taps.
    vec2 size = vec2(textureSize(source, 0));
    vec2 baseTexel = floor(uv * size - 0.5);
    vec2 t = uv * size - 0.5 - baseTexel;
    vec2 weight1 = ((3.0 * t - 6.0) * t * t + 4.0) / 6.0;
    vec2 weight3 = t * t * t / 6.0;
    vec2 upperWeight = 1.0 - weight1 - (1.0 - t) * (1.0 - t) * (1.0 - t) / 6.0;
    vec2 lowerUv = (baseTexel - 0.5 + weight1 / (1.0 - upperWeight)) / size;
    vec2 upperUv = (baseTexel + 1.5 + weight3 / upperWeight) / size;
    return mix(mix(textureLod(source, lowerUv, 0.0), textureLod(source, vec2(upperUv.x, lowerUv.y), 0.0),
                   upperWeight.x),
               mix(textureLod(source, vec2(lowerUv.x, upperUv.y), 0.0), textureLod(source, upperUv, 0.0),
                   upperWeight.x),
               upperWeight.y)
        .rgb;
#elif defined(NO_FILTERING)
    // In a 2x downsample, `uv` lies exactly between texels. The bias makes every GPU select the same texel.
    return fetchClampedTexel(source, uv * vec2(textureSize(source, 0)) + 0.00731);
#else
    return textureLod(source, uv, 0.0).rgb;
#endif
}
