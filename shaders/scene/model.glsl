// Draws one material batch of a glTF model, with soft studio lighting that keeps reflected radiance below 1.
#include "scene/view.glsl"

VARYING vec3 position;
VARYING vec3 normal;
VARYING vec4 uvs;
VARYING vec4 vertexColor;

#ifdef VERTEX_STAGE
layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec4 inUvs;
layout(location = 3) in vec4 inColor;

void main() {
    position = inPosition;
    normal = inNormal;
    uvs = inUvs;
    vertexColor = inColor;
    gl_Position = worldToClip * vec4(position, 1.0);
}
#else
uniform vec4 baseColor;
uniform vec3 emission;
uniform sampler2D colorTexture;
uniform sampler2D emissionTexture;
uniform float alphaCutoff;
uniform bool isUnlit;

void main() {
    vec4 albedo = clamp(baseColor * vertexColor, 0.0, 1.0) * texture(colorTexture, uvs.xy);
    vec3 emitted = clamp(emission * texture(emissionTexture, uvs.zw).rgb, 0.0, 65000.0);
    vec3 flatNormal = cross(dFdx(position), dFdy(position));
    if (albedo.a < alphaCutoff) discard;
    vec3 shadingNormal = dot(normal, normal) > 0.01 ? normal * (gl_FrontFacing ? 1.0 : -1.0) : flatNormal;
    shadingNormal /= max(length(shadingNormal), 1e-18);
    float irradiance = 0.07 + 0.04 * shadingNormal.y +
                       0.3 * saturate(dot(shadingNormal, normalize(vec3(-0.3, 0.7, 0.65)))) +
                       0.12 * saturate(dot(shadingNormal, normalize(eyePosition - position)));
    fragment = packRadiance(albedo.rgb * (isUnlit ? 1.0 : irradiance), emitted);
}
#endif
