// Draws flame particles that expand, rise and fade out, with additive blending.
#include "scene/blast/explosion.glsl"

uniform float fireballLifetime;

VARYING vec2 particleCoord;
VARYING float height;
flat VARYING vec2 noiseOffset;

#ifdef VERTEX_STAGE
void main() {
    vec4 random = generateRandom4(getQuadIndex(), explosionId, 4);
    float expansion = 1.0 - exp(-9.0 * computeDebrisTime());
    vec3 center = (sampleUnitSphere(random.xy) * (0.4 + 0.7 * random.z) + 0.8 * explosionDirection) * expansion;
    center.y += computeDebrisTime() * (0.6 + 1.4 * random.w);
    particleCoord = getQuadCorner();
    noiseOffset = 40.0 * random.zw;
    gl_Position = computeParticleCorner(center, expansion * (1.0 + 0.5 * random.w), height);
}
#else
void main() {
    vec2 p = particleCoord + noiseOffset - vec2(0.0, 0.6 * explosionAge);
    float turbulence =
        0.55 * computeValueNoise(p * 2.5) + 0.3 * computeValueNoise(p * 6.0) + 0.15 * computeValueNoise(p * 13.0);
    float heat = saturate(saturate(1.0 - dot(particleCoord, particleCoord)) * (0.25 + turbulence) - 0.15 -
                          explosionAge / fireballLifetime);
    vec3 flame = vec3(1.0, 0.12 + 0.5 * heat, 0.01 + 0.25 * heat * heat) * heat * heat;
    fragment = vec4(30.0 * flame * smoothstep(0.03, 0.18, explosionAge) * saturate(3.0 * height), 0.0);
}
#endif
