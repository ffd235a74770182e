// Draws an EmissiveQuad with additive blending.
#include "scene/canvas/virtual_canvas.glsl"

// Positions and lengths are in pixels.
flat VARYING vec4 pose;  // The center, then the direction of the local x axis.
flat VARYING vec4 shape;  // The half size, the corner radius and the reflected fraction.
flat VARYING vec4 radiance;  // The initial radiance, then its increase along x in stops.

#ifdef VERTEX_STAGE
layout(location = 0) in vec4 inBounds;
layout(location = 1) in vec4 inRadiance;
layout(location = 2) in vec4 inShapeAndDirection;

void main() {
    shape = vec4(vec3(inBounds.zw, inShapeAndDirection.x) * canvasTransform.z, inShapeAndDirection.y);
    radiance = inRadiance;
    pose = vec4(canvasTransform.xy + inBounds.xy * canvasTransform.z, inShapeAndDirection.zw);
    vec2 corner = getQuadCorner() * (shape.xy + 1.0);  // The margin covers all samples of every overlapped pixel.
    gl_Position = vec4(
        convertCanvasToClip(inBounds.xy + mat2(inShapeAndDirection.zw, -inShapeAndDirection.w, inShapeAndDirection.z) *
                                              corner / canvasTransform.z),
        0.0, 1.0);
}
#else
void main() {
    // The offset is computed from gl_FragCoord, because the rasterizer snaps vertex positions.
    vec2 localOffset =
        (vec2(gl_FragCoord.x, viewSize.y - gl_FragCoord.y) - pose.xy) * mat2(pose.zw, -pose.w, pose.z);
    vec2 overlap = max(min(localOffset + 0.5, shape.xy) - max(localOffset - 0.5, -shape.xy), 0.0);
    float cornerCoverage = saturate(shape.z + 0.5 - length(max(abs(localOffset) - shape.xy + shape.z, 0.0)));
    float coverage = min(overlap.x * overlap.y, shape.z > 0.0 ? cornerCoverage : 1.0);
    vec3 color = coverage * radiance.rgb * exp2(radiance.a * saturate(0.5 + 0.5 * localOffset.x / max(shape.x, 1e-6)));
    fragment = packRadiance(shape.w * color, (1.0 - shape.w) * color);
}
#endif
