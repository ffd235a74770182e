// Draws the night sky: light pollution, thin clouds and the moon.
#include "scene/view.glsl"

VARYING vec3 viewDirection;

#ifdef VERTEX_STAGE
#include "common/fullscreen.glsl"

void main() {
    gl_Position = getFullscreenVertex().xyww;
    // The matrix omits the translation, so precision does not depend on the camera's distance from the origin.
    viewDirection =
        inverse(mat3(worldToClip[0].xyw, worldToClip[1].xyw, worldToClip[2].xyw)) * vec3(gl_Position.xy, 1.0);
}
#else
void main() {
    const vec3 moonDirection = normalize(vec3(-0.1, 0.195, -1.0));
    vec3 direction = normalize(viewDirection);
    float height = max(direction.y, 0.0);
    vec2 cloudUv = direction.xz / (height + 0.25);
    float cloud =
        smoothstep(0.35, 0.9, 0.65 * computeValueNoise(cloudUv * 2.0) + 0.35 * computeValueNoise(cloudUv * 6.0));
    float moonDistance = distance(direction, moonDirection);
    vec3 color = mix(vec3(0.001, 0.002, 0.007), 1.6 * horizonColor, exp(-5.0 * height));
    color += cloud * (vec3(0.005, 0.005, 0.008) + vec3(0.02, 0.025, 0.035) * exp(-7.0 * moonDistance));
    vec3 moon = computeCoverageBelow(moonDistance, 0.011) * vec3(5.0, 5.4, 6.0) *
                (0.5 + 0.5 * computeValueNoise(direction.xy * 190.0));
    fragment = packRadiance(color, moon);
}
#endif
