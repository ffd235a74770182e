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
uniform float ditherSteps;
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

vec3 agxLog(vec3 light)
{
    return clamp((log2(max(light, vec3(1.0000000133514319600180897396058e-10))) + vec3(12.47393035888671875)) / vec3(16.5), vec3(0.0), vec3(1.0));
}

vec3 agxContrast(vec3 x)
{
    return (((((((((((x * 15.5) - vec3(40.1399993896484375)) * x) + vec3(31.95999908447265625)) * x) - vec3(6.868000030517578125)) * x) + vec3(0.4298000037670135498046875)) * x) + vec3(0.119099996984004974365234375)) * x) - vec3(0.002319999970495700836181640625);
}

vec3 agxCurve(vec3 light)
{
    vec3 param = light * mat3(vec3(0.54481208324432373046875, 0.37379741668701171875, 0.08138096332550048828125), vec3(0.14041936397552490234375, 0.754107773303985595703125, 0.1053967177867889404296875), vec3(0.088817127048969268798828125, 0.1788597404956817626953125, 0.732315480709075927734375));
    vec3 param_1 = agxLog(param);
    vec3 s = agxContrast(param_1);
    return pow(max(s * mat3(vec3(1.12710058689117431640625, -0.110606603324413299560546875, -0.01649389974772930145263671875), vec3(-0.1413297951221466064453125, 1.15782368183135986328125, -0.01649389974772930145263671875), vec3(-0.1413297951221466064453125, -0.110606603324413299560546875, 1.251936435699462890625)), vec3(1.0000000133514319600180897396058e-10)), vec3(2.2000000476837158203125)) * mat3(vec3(1.660500049591064453125, -0.5875999927520751953125, -0.072800002992153167724609375), vec3(-0.124600000679492950439453125, 1.1328999996185302734375, -0.008299999870359897613525390625), vec3(-0.01820000074803829193115234375, -0.100599996745586395263671875, 1.1187000274658203125));
}

vec3 curved(vec3 light)
{
    vec3 param = light;
    return clamp(agxCurve(param), vec3(0.0), vec3(1.0));
}

vec3 tonemappedStage(ivec2 pixel)
{
    ivec2 param = pixel;
    Light light = lightAt(param);
    vec3 param_1 = light.sharp + (light.glow * intensity);
    vec3 colour = curved(param_1);
    return colour;
}

vec3 linearToSrgb(vec3 linear)
{
    vec3 curved_1 = (pow(max(linear, vec3(1.0000000133514319600180897396058e-10)), vec3(0.4166666567325592041015625)) * 1.05499994754791259765625) - vec3(0.054999999701976776123046875);
    vec3 _166 = linear * 12.9200000762939453125;
    bvec3 _170 = lessThanEqual(linear, vec3(0.003130800090730190277099609375));
    return vec3(_170.x ? _166.x : curved_1.x, _170.y ? _166.y : curved_1.y, _170.z ? _166.z : curved_1.z);
}

uint scramble(inout uint x)
{
    x = (x ^ (x >> 16u)) * 2146121005u;
    x = (x ^ (x >> 15u)) * 2221713035u;
    return x ^ (x >> 16u);
}

vec3 dithered(vec3 encoded, ivec2 pixel, float steps)
{
    uint param = uint(pixel.x) + (uint(pixel.y) << 16u);
    uint _184 = scramble(param);
    uint bits = _184;
    float _noise = (float(bits & 65535u) - float(bits >> 16u)) / 65536.0;
    return encoded + (min(min(encoded, vec3(1.0) - encoded), vec3(steps / 255.0)) * _noise);
}

vec3 finalStage(ivec2 pixel)
{
    ivec2 param = pixel;
    vec3 param_1 = tonemappedStage(param);
    vec3 encoded = linearToSrgb(param_1);
    vec3 param_2 = encoded;
    ivec2 param_3 = pixel;
    float param_4 = ditherSteps;
    return dithered(param_2, param_3, param_4);
}

vec3 shade(ivec2 pixel)
{
    ivec2 param = pixel;
    return finalStage(param);
}

vec3 storable(vec3 colour)
{
    return floor((colour * 255.0) + vec3(0.5)) / vec3(255.0);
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
