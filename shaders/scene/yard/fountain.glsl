// Draws sparks that respawn periodically. Their positions are a function of `seconds`, with no stored state.
#include "scene/spark_streak.glsl"

#ifdef VERTEX_STAGE
uniform vec3 emitterPosition;

void main() {
    vec4 sparkRandom = generateRandom4(getQuadIndex(), 0, 1);
    float lifetime = 0.9 + 1.3 * sparkRandom.x;
    float cycle = seconds / lifetime + sparkRandom.y;
    vec4 random = generateRandom4(getQuadIndex(), int(cycle), 2);
    vec3 velocity = vec3(0.0, 4.2 + 2.6 * random.z, 0.0) + sampleUnitSphere(random.xy) * (0.35 + 1.1 * random.w);
    float strength = 2.0 + 40.0 * pow(sparkRandom.z, 6.0);
    emitStreak(emitterPosition, velocity, fract(cycle) * lifetime, 1.0,
               strength * computeIncandescence(1.0 - fract(cycle)));
}
#endif
