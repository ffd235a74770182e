// Draws the three camera-facing faces of each box, shaded by SHADE_MATERIAL.
#include "scene/view.glsl"

VARYING vec3 position;
VARYING vec2 faceCoord;  // Meters from the face's center; y is up on a vertical face.
flat VARYING vec2 faceHalfSize;
flat VARYING vec3 normal;
flat VARYING vec3 tangent;
flat VARYING vec3 boxColor;
flat VARYING int faceIndex;

#ifdef VERTEX_STAGE
#include "scene/yard/boxes.glsl"

void main() {
    int boxIndex = getQuadIndex() / 3;
    int axis = getQuadIndex() % 3;
    mat3 axes = getBoxFaceBasis(axis, convertWorldToBox(boxIndex, eyePosition)[axis] < 0.0 ? -1.0 : 1.0);
    vec3 halfSize = boxes[3 * boxIndex + 1].xyz;

    faceHalfSize = vec2(dot(axes[0], halfSize), dot(axes[1], halfSize));
    faceCoord = getQuadCorner() * faceHalfSize;
    position = boxes[3 * boxIndex].xyz + getBoxRotation(boxIndex) * (axes * vec3(getQuadCorner(), 1.0) * halfSize);
    normal = getBoxRotation(boxIndex) * axes[2];
    tangent = getBoxRotation(boxIndex) * axes[0];
    boxColor = boxes[3 * boxIndex + 2].rgb;
    faceIndex = getQuadIndex();
    gl_Position = worldToClip * vec4(position, 1.0);
}
#else
#include "scene/yard/materials.glsl"

void main() {
    fragment = applyFog(SHADE_MATERIAL(), position);
}
#endif
