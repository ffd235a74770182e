// Draws three spheres of increasing gloss. As in most games, their specular highlights are not antialiased.
#include "scene/canvas/virtual_canvas.glsl"

uniform float loopAngle;

VARYING vec2 sphereCoord;
flat VARYING float gloss;

#ifdef VERTEX_STAGE
void main() {
    sphereCoord = 1.1 * getQuadCorner();
    gloss = 400.0 * pow(5.0, float(getQuadIndex()));
    gl_Position =
        vec4(convertCanvasToClip(vec2(110.0 + 17.0 * float(getQuadIndex()), 22.0) + 6.0 * sphereCoord), 0.0, 1.0);
}
#else
void main() {
    vec3 normal = vec3(sphereCoord, sqrt(saturate(1.0 - dot(sphereCoord, sphereCoord))));
    vec3 halfVector = normalize(vec3(-0.35 + 0.15 * cos(loopAngle), -0.4 + 0.15 * sin(loopAngle), 1.0));
    vec3 offset = normal - halfVector;
    float highlight = 0.06 * gloss * exp(-0.5 * gloss * dot(offset, offset));
    float diffuse = 0.02 + saturate(dot(normal, reflect(vec3(0.0, 0.0, -1.0), halfVector)));
    fragment = computeCoverageBelow(length(sphereCoord), 1.0) *
               packRadiance(diffuse * vec3(0.05, 0.07, 0.11) + highlight, vec3(0.0));
}
#endif
