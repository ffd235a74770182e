// Draws a spark as a motion-blurred line over the shutter interval, with additive blending.
#include "scene/view.glsl"

const float gravity = 9.8;

noperspective VARYING vec2 streakCoord;
flat VARYING vec3 radiance;

#ifdef VERTEX_STAGE
const float shutterSeconds = 0.022;

// Evaluates a ballistic trajectory from `start`, with one inelastic bounce.
vec3 computeSparkPosition(vec3 start, vec3 velocity, float age) {
    float impactSpeed = sqrt(velocity.y * velocity.y + 2.0 * gravity * max(start.y, 0.0));
    float fallSeconds = min(age, (velocity.y + impactSpeed) / gravity);
    float bounceSeconds = age - fallSeconds;
    vec3 position = start + velocity * (fallSeconds + 0.7 * bounceSeconds);
    position.y = start.y + (velocity.y - 0.5 * gravity * fallSeconds) * fallSeconds;
    position.y = max(position.y + (0.28 * impactSpeed - 0.5 * gravity * bounceSeconds) * bounceSeconds, 0.01);
    return position;
}

// Returns the emitted color, from black at `heat` 0 to its brightest at 1.
vec3 computeIncandescence(float heat) {
    return vec3(1.0, 0.1 + 0.45 * heat, 0.01 + 0.17 * heat * heat) * heat * heat;
}

void emitStreak(vec3 start, vec3 velocity, float age, float thickness, vec3 color) {
    vec4 head = worldToClip * vec4(computeSparkPosition(start, velocity, age), 1.0);
    vec4 tail = worldToClip * vec4(computeSparkPosition(start, velocity, max(age - shutterSeconds, 0.0)), 1.0);
    vec2 screenDirection = normalize((head.xy / head.w - tail.xy / tail.w) * viewSize + 1e-5);
    // The half width is at least one pixel to avoid aliasing, and the radiance is scaled to conserve energy.
    float projectedHalfWidth = 0.009 * thickness * viewSize.y / head.w;
    float halfWidth = max(projectedHalfWidth, 1.0);
    streakCoord = getQuadCorner();
    radiance = color * projectedHalfWidth / halfWidth;
    gl_Position = streakCoord.x > 0.0 ? head : tail;
    gl_Position.xy += mat2(screenDirection, -screenDirection.y, screenDirection.x) * streakCoord * 2.0 * halfWidth /
                      viewSize * gl_Position.w;
    if (min(head.w, tail.w) < 0.3) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
#else
void main() {
    fragment = vec4(radiance * saturate(1.0 - abs(streakCoord.y)) * saturate(0.6 + 0.4 * streakCoord.x), 0.0);
}
#endif
