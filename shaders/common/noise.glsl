#include "common/math.glsl"

// Hashes the key (`a`, `b`, `c`) to four numbers in [0, 1).
vec4 computeHash4(uint a, uint b, uint c) {
    uint firstHash = hashUint(a + hashUint(b + hashUint(c)));
    uint secondHash = hashUint(firstHash);
    return vec4(firstHash & 0xffffu, firstHash >> 16u, secondHash & 0xffffu, secondHash >> 16u) / 65536.0;
}

float computeValueNoise(vec2 p) {
    uvec2 cell = uvec2(ivec2(floor(p)) + 0x4000);
    uvec4 bits = (cell.x + uvec4(0u, 1u, 0u, 1u)) * 0x9e3779b1u ^ (cell.y + uvec4(0u, 0u, 1u, 1u)) * 0x85ebca77u;
    vec4 corners = vec4(ivec4((bits ^ (bits >> 15u)) * 0x2c1b3c6du >> 16u)) / 65536.0;
    vec2 t = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(corners.x, corners.y, t.x), mix(corners.z, corners.w, t.x), t.y);
}
