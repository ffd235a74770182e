// One stage of one streak ray. It gathers radiance along `-stepUv` with exponential falloff, and adds `previousRays`.
uniform sampler2D source;
uniform sampler2D previousRays;
uniform vec2 targetSize;
uniform int streakTapCount;
uniform vec2 stepUv;
uniform vec3 decay;  // The attenuation exponent per tap.
uniform vec3 gain;

vec3 shadeTexel(ivec2 texel) {
    vec2 uv = (vec2(texel) + 0.5) / targetSize;
    vec3 attenuation = exp(-decay);
    vec3 weight = vec3(1.0);
    vec3 weightSum = vec3(0.0);
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < streakTapCount; ++tap) {
        vec2 tapUv = uv - float(tap) * stepUv;
        vec2 coverage = clamp(min(tapUv, 1.0 - tapUv) * targetSize + 0.5, 0.0, 1.0);
        sum += weight * coverage.x * coverage.y * textureLod(source, tapUv, 0.0).rgb;
        weightSum += weight;
        weight *= attenuation;
    }
    return gain * sum / weightSum + textureLod(previousRays, uv, 0.0).rgb;
}
