// Draws a rotating box with emissive faces and hard edges.
#include "scene/canvas/virtual_canvas.glsl"

flat VARYING vec3 radiance;

#ifdef VERTEX_STAGE
uniform float loopAngle;

vec3 applyBoxRotation(vec3 v) {
    return rotateAroundAxis(rotateAroundAxis(v, vec3(0.0, 1.0, 0.0), 2.0 * loopAngle + 0.6),
                            normalize(vec3(1.0, 0.0, 0.4)), loopAngle + 0.5);
}

void main() {
    mat3 face = getBoxFaceBasis(getQuadIndex() % 3, getQuadIndex() < 3 ? 1.0 : -1.0);
    vec3 corner = applyBoxRotation(face * vec3(getQuadCorner(), 1.0));
    radiance = 0.1 + mat3(5.0, 0.3, 0.9, 0.3, 2.0, 0.4, 0.2, 0.5, 5.0) * abs(face[2]);
    gl_Position = vec4(convertCanvasToClip(vec2(79.0, 53.0) + 3.6 * corner.xy), 0.1 * corner.z, 1.0);
}
#else
void main() {
    fragment = packRadiance(vec3(0.0), radiance);
}
#endif
