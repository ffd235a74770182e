// Draws a textured floor in perspective, which scrolls slowly toward the viewer.
#include "scene/canvas/virtual_canvas.glsl"

VARYING vec2 floorUv;
VARYING float depth;

#ifdef VERTEX_STAGE
uniform float loopAngle;

void main() {
    const float horizon = 63.0;
    depth = getQuadCorner().y > 0.0 ? 14.0 : 1.0;
    vec2 canvasPosition = vec2(80.0 + 80.0 * getQuadCorner().x, horizon + (90.0 - horizon) / depth);
    floorUv = vec2(2.0 * getQuadCorner().x * depth, 1.5 * depth + loopAngle / pi);
    gl_Position = vec4(convertCanvasToClip(canvasPosition), 0.0, 1.0) * depth;
}
#else
uniform sampler2D floorTexture;

void main() {
    vec3 color = texture(floorTexture, floorUv).rgb;
    // The orange joints are emissive, and the result is attenuated with `depth`.
    fragment =
        packRadiance(0.4 * color, 2.0 * max(color.r - color.b, 0.0) * vec3(1.0, 0.3, 0.03)) * exp(0.3 - 0.3 * depth);
}
#endif
