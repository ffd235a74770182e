#include "scene/blast/explosion.glsl"
#include "scene/spark_streak.glsl"

#ifdef VERTEX_STAGE
void main() {
    vec4 random = generateRandom4(getQuadIndex(), explosionId, 3);
    vec3 velocity =
        sampleUnitSphere(random.xy) * (3.0 + 8.0 * random.z) + vec3(0.0, 3.0, 0.0) + 3.0 * explosionDirection;
    float heat = saturate(1.0 - explosionAge / (explosionLifetime * (0.25 + 0.6 * random.w)));
    float strength = smoothstep(0.03, 0.15, explosionAge) * (6.0 + 50.0 * random.w * random.w);
    float timeScale = sqrt(explosionScale);
    emitStreak(explosionCenter, velocity * timeScale, computeDebrisTime() * timeScale, explosionScale,
               strength * computeIncandescence(heat));
}
#endif
