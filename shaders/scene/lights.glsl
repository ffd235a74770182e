// Each light has two elements: (position, radius) and (intensity, 0).
uniform vec4 lights[32];
uniform int lightCount;

const vec3 skyIrradiance = vec3(0.012, 0.017, 0.035);

struct LightSample {
    vec3 direction;
    float distance;
    vec3 irradiance;
};

LightSample sampleLight(int index, vec3 position) {
    vec4 sphere = lights[2 * index];
    vec3 offset = sphere.xyz - position;
    float distanceSquared = dot(offset, offset) + 1e-6;
    return LightSample(offset * inversesqrt(distanceSquared), sqrt(distanceSquared),
               lights[2 * index + 1].rgb / (distanceSquared + sphere.w * sphere.w));
}
