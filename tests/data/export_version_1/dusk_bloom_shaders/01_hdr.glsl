#pragma language glsl3

#ifdef VERTEX

vec4 fullscreenCorner()
{
    return vec4((gl_VertexID == 1) ? 3.0 : (-1.0), (gl_VertexID == 2) ? 3.0 : (-1.0), 0.0, 1.0);
}

void runPass()
{
    gl_Position = fullscreenCorner();
}


vec4 position(mat4 transform, vec4 vertex) {
    runPass();
    return gl_Position;
}
#endif

#ifdef PIXEL
precision highp float;
precision highp int;

struct Light
{
    vec3 sharp;
    vec3 glow;
};

uniform highp sampler2D scene;
uniform float exposure;
uniform float intensity;
uniform float targetRows;

vec4 fragment;

vec4 fetchFromBottom(highp sampler2D source, ivec2 texel)
{
    return texelFetch(source, ivec2(texel.x, (textureSize(source, 0).y - 1) - texel.y), 0);
}

vec3 zeroFrom(vec3 colour, uint firstBadBits)
{
    uvec3 bits = floatBitsToUint(colour);
    return min(uintBitsToFloat(bits * uvec3(lessThan(bits, uvec3(firstBadBits)))), vec3(1000000015047466219876688855040.0));
}

vec3 visibleLight(vec3 colour)
{
    vec3 param = colour;
    uint param_1 = 2139095041u;
    return zeroFrom(param, param_1);
}

Light lightAt(ivec2 pixel)
{
    ivec2 param = pixel;
    vec3 colour = fetchFromBottom(scene, param).xyz;
    vec3 param_1 = colour;
    vec3 exposed = visibleLight(param_1) * exposure;
    return Light(exposed, vec3(0.0));
}

vec3 hdrStage(ivec2 pixel)
{
    ivec2 param = pixel;
    Light light = lightAt(param);
    return (light.sharp + (light.glow * intensity)) / vec3(exposure);
}

vec3 shade(ivec2 pixel)
{
    ivec2 param = pixel;
    return hdrStage(param);
}

vec3 roundMantissa(vec3 colour, uvec3 keptBits)
{
    uvec3 lastPlace = uvec3(1u) << (uvec3(23u) - keptBits);
    return uintBitsToFloat((floatBitsToUint(colour) + (lastPlace / uvec3(2u))) & (~(lastPlace - uvec3(1u))));
}

vec3 storable(vec3 colour)
{
    vec3 param = min(colour, vec3(65504.0));
    uvec3 param_1 = uvec3(10u);
    return roundMantissa(param, param_1);
}

vec4 stored(vec3 colour)
{
    vec3 param = colour;
    return vec4(storable(param), 1.0);
}

void runPass()
{
    ivec2 param = ivec2(vec2(love_PixelCoord.x, targetRows - love_PixelCoord.y));
    vec3 param_1 = shade(param);
    fragment = stored(param_1);
}


// With gammacorrect on, the screen encodes what it is given.
uniform bool targetEncodes;

vec4 effect(vec4 colour, Image image, vec2 uv, vec2 place) {
    runPass();
    return targetEncodes ? gammaToLinearPrecise(fragment) : fragment;
}
#endif
