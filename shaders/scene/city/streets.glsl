// The street grid. Each street has lamps on both sides at intervals of `lampSpacing`.
const float blockSizeMeters = 64.0;
const float curbOffset = 7.0;
const float lampSpacing = 32.0;
const float lampHeight = 7.5;
const vec3 sodiumLampColor = vec3(1.0, 0.5, 0.16);

uniform vec2 blockRange;  // The half-open range of block indices on each axis.

bool isInsideGrid(vec2 groundPosition) {
    return all(lessThan(abs(groundPosition / blockSizeMeters - (blockRange.x + blockRange.y) / 2.0),
                        vec2((blockRange.y - blockRange.x) / 2.0)));
}
