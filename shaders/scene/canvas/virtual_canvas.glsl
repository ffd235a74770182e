#include "scene/view.glsl"

uniform vec3 canvasTransform;  // xy is the canvas origin in pixels, and z is pixels per canvas unit.

vec2 convertCanvasToClip(vec2 canvasPosition) {
    return ((canvasTransform.xy + canvasPosition * canvasTransform.z) / viewSize * 2.0 - 1.0) * vec2(1.0, -1.0);
}
