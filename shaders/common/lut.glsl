// Lookup in a .cube LUT, in the texture layout that renderer/image/cube_lut.h describes.

vec3 fetchLutEntry(sampler2D lut, int index) {
    return texelFetch(lut, ivec2(index & 1023, textureSize(lut, 0).y - 1 - (index >> 10)), 0).rgb;
}

// Returns the position of `color` in a table of `size` entries per axis. Entries `domainIndex` and `domainIndex + 1`
// hold the bounds of the table's domain.
vec3 computeLutPosition(sampler2D lut, vec3 color, int domainIndex, float size) {
    vec3 domainMin = fetchLutEntry(lut, domainIndex);
    return clamp((color - domainMin) / (fetchLutEntry(lut, domainIndex + 1) - domainMin), 0.0, 1.0) * (size - 1.0);
}

vec3 interpolateLutEntries(sampler2D lut, int index, float fraction) {
    return mix(fetchLutEntry(lut, index), fetchLutEntry(lut, index + 1), fraction);
}

vec3 applyLut(sampler2D lut, vec3 color) {
    const int headerEntryCount = 5;
    vec2 sizes = fetchLutEntry(lut, 0).xy;
    if (sizes[0] > 0.0) {
        vec3 position = computeLutPosition(lut, color, 1, sizes[0]);
        vec3 baseIndex = min(floor(position), sizes[0] - 2.0);
        for (int c = 0; c < 3; ++c)
            color[c] = interpolateLutEntries(lut, headerEntryCount + int(baseIndex[c]), position[c] - baseIndex[c])[c];
    }
    if (sizes[1] > 0.0) {
        vec3 position = computeLutPosition(lut, color, 3, sizes[1]);
        vec3 baseIndex = min(floor(position), sizes[1] - 2.0);
        vec3 t = position - baseIndex;
        int rowStride = int(sizes[1]);
        int sliceStride = rowStride * rowStride;
        int firstIndex = headerEntryCount + int(sizes[0]) + int(baseIndex.r) + rowStride * int(baseIndex.g) +
                         sliceStride * int(baseIndex.b);
        color = mix(mix(interpolateLutEntries(lut, firstIndex, t.r),
                        interpolateLutEntries(lut, firstIndex + rowStride, t.r), t.g),
                    mix(interpolateLutEntries(lut, firstIndex + sliceStride, t.r),
                        interpolateLutEntries(lut, firstIndex + sliceStride + rowStride, t.r), t.g),
                    t.b);
    }
    return color;
}
