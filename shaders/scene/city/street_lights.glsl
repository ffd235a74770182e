// Draws the light sprites from CREATE_LIGHT on the blocks around the camera, with additive blending.
#include "scene/city/streets.glsl"
#include "scene/view.glsl"

VARYING vec2 spriteCoord;
flat VARYING vec3 radiance;

#ifdef VERTEX_STAGE
uniform int lightRadiusBlocks;
uniform int lightsPerBlock;

// `streetCoord` is the offset along a street of the block, then across it.
struct StreetLight {
    vec2 streetCoord;
    float height;
    float radius;
    vec3 color;
};

StreetLight createLampLight(int index, ivec2 block) {
    return StreetLight(
        vec2((float(index >> 2) + 0.5) * lampSpacing, (index & 2) == 0 ? curbOffset : blockSizeMeters - curbOffset),
        lampHeight, 0.3, 70.0 * sodiumLampColor);
}

// The cars of a lane are one block apart, so one leaves a block as the next enters it.
StreetLight createCarLight(int index, ivec2 block) {
    float heading = (index & 2) == 0 ? 1.0 : -1.0;
    vec4 random = generateRandom4(block[1 - (index & 1)], index, 11);
    float streetOffset = blockSizeMeters * fract(random.x + heading * seconds * (0.12 + 0.1 * random.y));
    bool isApproaching =
        heading * (eyePosition.xz[index & 1] - float(block[index & 1]) * blockSizeMeters - streetOffset) > 0.0;
    return StreetLight(vec2(streetOffset, heading > 0.0 ? 3.0 : blockSizeMeters - 3.0), 0.8, 0.35,
                 isApproaching ? vec3(45.0, 42.0, 36.0) : vec3(22.0, 0.4, 0.2));
}

void main() {
    int index = getQuadIndex() % lightsPerBlock;
    int cell = getQuadIndex() / lightsPerBlock;
    ivec2 block = ivec2(round(eyePosition.xz / blockSizeMeters)) +
                  ivec2(cell % (2 * lightRadiusBlocks), cell / (2 * lightRadiusBlocks)) - lightRadiusBlocks;
    StreetLight streetLight = CREATE_LIGHT(index, block);
    vec2 groundPosition =
        vec2(block) * blockSizeMeters + ((index & 1) == 0 ? streetLight.streetCoord : streetLight.streetCoord.yx);
    vec3 position = vec3(groundPosition, streetLight.height).xzy;
    gl_Position = worldToClip * vec4(position, 1.0);
    bool isBehind = gl_Position.w <= 0.0;

    // The radius is at least one pixel to avoid aliasing, and the radiance is scaled to conserve energy.
    float projectedRadius = streetLight.radius * 1.37 * viewSize.y / gl_Position.w;
    float radius = max(projectedRadius, 1.3);
    float fade = saturate(3.0 - 3.0 * distance(groundPosition, eyePosition.xz) /
                                    (blockSizeMeters * (float(lightRadiusBlocks) - 0.5)));
    spriteCoord = getQuadCorner();
    radiance = streetLight.color * fade * pow(projectedRadius / radius, 2.0) * exp(-4.4 * gl_Position.w / farDistance);
#ifdef POLES
    // The pole is a strip from the lamp to the ground, lit from above.
    gl_Position =
        worldToClip * vec4(position + computeBillboardBasis(position, eyePosition)[0] * 0.1 * getQuadCorner().x -
                               vec3(0.0, 0.5 - 0.5 * getQuadCorner().y, 0.0) * lampHeight,
                           1.0);
    radiance = 0.07 * sodiumLampColor * fade;
#else
    gl_Position.xy += getQuadCorner() * 2.0 * radius / viewSize * gl_Position.w;
#endif
    if (isBehind || !isInsideGrid(groundPosition)) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
#else
void main() {
#ifdef POLES
    fragment = packRadiance(radiance * (1.2 + spriteCoord.y) * (1.0 - 0.5 * abs(spriteCoord.x)), vec3(0.0));
#else
    float falloff = saturate(1.0 - dot(spriteCoord, spriteCoord));
    fragment = packRadiance(vec3(0.0), radiance * falloff * falloff);
#endif
}
#endif
