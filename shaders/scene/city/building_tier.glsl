// Draws the three camera-facing faces of one tier of an intact building.
#include "scene/city/facade.glsl"

flat VARYING vec3 normal;
flat VARYING vec3 tierMin;
flat VARYING vec3 tierMax;

#ifdef VERTEX_STAGE
layout(location = 0) in vec3 origin;
layout(location = 1) in vec3 minCorner;
layout(location = 2) in vec3 maxCorner;
layout(location = 3) in vec3 buildingAppearance;

void main() {
    vec3 center = (minCorner + maxCorner) / 2.0;
    mat3 axes = getBoxFaceBasis(getQuadIndex(), (eyePosition - origin - center)[getQuadIndex()] < 0.0 ? -1.0 : 1.0);
    localPosition = center + axes * vec3(getQuadCorner(), 1.0) * (maxCorner - center);
    position = origin + localPosition;
    normal = axes[2];
    tierMin = minCorner;
    tierMax = maxCorner;
    setAppearance(buildingAppearance);
    gl_Position = worldToClip * vec4(position, 1.0);
}
#else
void main() {
    fragment = applyFog(shadeFacade(normal, normal, tierMin, tierMax, 1.0), position);
}
#endif
