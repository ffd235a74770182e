// Draws rising smoke particles, lit from below by the fire. They are alpha-blended over the background.
#define DUAL_SOURCE_BLENDING
#include "scene/blast/explosion.glsl"

VARYING vec2 particleCoord;
VARYING float height;
flat VARYING vec2 noiseOffset;
flat VARYING float density;
flat VARYING vec3 firelight;

#ifdef VERTEX_STAGE
void main() {
    vec4 random = generateRandom4(getQuadIndex(), explosionId, 9);
    float time = max(computeDebrisTime() - 0.05 * float(getQuadIndex()), 0.0);
    float expansion = 1.0 - exp(-3.0 * time);
    vec3 center = (0.7 * sampleUnitSphere(random.xy) + 0.7 * explosionDirection) * expansion +
                  vec3(0.25, 0.5 + 0.7 * random.z, 0.0) * time;
    gl_Position = computeParticleCorner(center, expansion * (0.6 + 0.3 * random.w) + 0.14 * time, height);
    particleCoord = getQuadCorner();
    noiseOffset = 40.0 * random.zw;
    density = smoothstep(0.05, 0.4, time) * (1.0 - smoothstep(0.8, explosionLifetime, explosionAge));
    firelight = vec3(0.9, 0.22, 0.04) * exp(-2.6 * time);
}
#else
void main() {
    vec2 p = particleCoord + noiseOffset - vec2(0.0, 0.25 * explosionAge);
    float turbulence = 0.65 * computeValueNoise(p * 2.2) + 0.35 * computeValueNoise(p * 5.5);
    float coverage = density * 0.8 *
                     smoothstep(0.1, 0.75, saturate(1.0 - dot(particleCoord, particleCoord)) * (0.3 + turbulence)) *
                     saturate(2.0 * height);
    vec3 color =
        (vec3(0.022, 0.022, 0.026) + firelight * saturate(0.5 - 0.6 * particleCoord.y)) * (0.3 + 1.2 * turbulence);
    fragment = coverage * packRadiance(color, vec3(0.0));
    opacity = vec4(coverage);
}
#endif
