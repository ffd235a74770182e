// The uniforms and helper functions that all scene shaders use.
#include "common/noise.glsl"

uniform mat4 worldToClip;
uniform vec3 eyePosition;
uniform vec2 viewSize;
uniform float seconds;
uniform int seed;
uniform float farDistance;

const vec3 horizonColor = vec3(0.007, 0.008, 0.02);

// Returns four values in [0, 1] that depend only on `a`, `b`, `c` and `seed`.
vec4 generateRandom4(int a, int b, int c) {
    return computeHash4(uint(a), uint(b), uint(c) + uint(seed) * 7919u);
}

vec3 sampleUnitSphere(vec2 random) {
    float cosTheta = 2.0 * random.x - 1.0;
    float azimuth = 2.0 * pi * random.y;
    return vec3(vec2(cos(azimuth), sin(azimuth)) * sqrt(1.0 - cosTheta * cosTheta), cosTheta).xzy;
}

// Alpha stores the mean reflected radiance, for selective bloom: see gl::SceneFrame.
vec4 packRadiance(vec3 reflected, vec3 emitted) {
    return vec4(reflected + emitted, computeChannelMean(reflected));
}

vec4 applyFog(vec4 radiance, vec3 position) {
    return mix(packRadiance(horizonColor, vec3(0.0)), radiance,
               exp(-4.4 * distance(position, eyePosition) / farDistance));
}

#ifdef VERTEX_STAGE
// For `drawQuads`: the index of this vertex's quad, and its corner in [-1, 1].
int getQuadIndex() {
    return VERTEX_INDEX / 6;
}

vec2 getQuadCorner() {
    int corner = VERTEX_INDEX % 6;
    corner = corner < 3 ? corner : corner - 2;
    return vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
}

// Returns the tangent, bitangent and normal of the box face on the `axisSign` side of `axis`.
mat3 getBoxFaceBasis(int axis, float axisSign) {
    const mat3 identity = mat3(1.0);
    return mat3(identity[axis == 0 ? 2 : 0], identity[axis == 1 ? 2 : 1], identity[axis] * axisSign);
}

vec3 rotateAroundAxis(vec3 v, vec3 axis, float angle) {
    return mix(axis * dot(axis, v), v, cos(angle)) + cross(axis, v) * sin(angle);
}

// Returns a vertex of a fan of four triangles that extends from `center` to the horizon.
vec3 computeGroundVertex(vec2 center) {
    int corner = VERTEX_INDEX % 3;
    float azimuth = 0.5 * pi * float(VERTEX_INDEX / 3 + corner);
    return vec3(center + (corner == 0 ? 0.0 : 2.0 * farDistance) * vec2(cos(azimuth), sin(azimuth)), 0.0).xzy;
}

// Returns the right, up and forward axes of a billboard at `position` that faces `viewerPosition`.
mat3 computeBillboardBasis(vec3 position, vec3 viewerPosition) {
    vec3 forward = normalize(viewerPosition - position);
    vec3 right = normalize(cross(vec3(0.0, 1.0, 1e-4), forward));
    return mat3(right, cross(forward, right), forward);
}
#else
layout(location = 0, index = 0) out vec4 fragment;
#ifdef DUAL_SOURCE_BLENDING
// The blend factor is a second output, because the alpha of `fragment` stores the reflected radiance.
layout(location = 0, index = 1) out vec4 opacity;
#endif

// Returns 1 where `x` < `limit` and 0 elsewhere, antialiased over one pixel.
float computeCoverageBelow(float x, float limit) {
    return saturate((limit - x) / max(fwidth(x), 1e-6) + 0.5);
}
#endif
