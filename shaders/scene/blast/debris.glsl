// Draws rotating debris: `chunkCount` chunks, then tables, chairs and cabinets. Each object has up to six boxes.
#include "scene/blast/explosion.glsl"

flat VARYING vec4 radiance;

#ifdef VERTEX_STAGE
#include "scene/lights.glsl"

uniform int chunkCount;

struct Box {
    vec3 center;
    vec3 halfSize;
};

// Dimensions are in meters, at 1.5 times real size so that the furniture is recognizable at a distance.
Box getFurnitureBox(int furnitureType, int boxIndex) {
    if (furnitureType == 2) return Box(vec3(0.0), boxIndex == 0 ? vec3(0.45, 0.9, 0.35) : vec3(0.0));
    vec3 topHalfSize = furnitureType == 0 ? vec3(1.1, 0.06, 0.6) : vec3(0.4, 0.06, 0.4);
    if (boxIndex < 4)
        return Box(vec3((topHalfSize.xz - 0.07) * (vec2(boxIndex & 1, boxIndex >> 1) * 2.0 - 1.0), -0.45).xzy,
                   vec3(0.06, 0.45, 0.06));
    if (boxIndex == 4) return Box(vec3(0.0), topHalfSize);
    return Box(vec3(0.0, 0.5, -0.35), furnitureType == 1 ? vec3(0.4, 0.45, 0.05) : vec3(0.0));
}

void main() {
    int objectIndex = getQuadIndex() / 36;
    int boxIndex = getQuadIndex() / 6 % 6;
    vec4 random = generateRandom4(objectIndex, explosionId, 7);
    vec4 spinRandom = generateRandom4(objectIndex, explosionId, 8);
    bool isChunk = objectIndex < chunkCount;
    Box box = getFurnitureBox(objectIndex % 3, boxIndex);
    if (isChunk)
        box =
            Box(vec3(0.0), boxIndex == 0 ? explosionScale * (0.012 + 0.07 * spinRandom.wzy * spinRandom.w) : vec3(0.0));

    mat3 face = getBoxFaceBasis(getQuadIndex() % 3, getQuadIndex() % 6 < 3 ? 1.0 : -1.0);
    vec3 corner = box.center + face * vec3(getQuadCorner(), 1.0) * box.halfSize;
    vec3 direction = sampleUnitSphere(random.xy);
    vec3 velocity =
        direction * (0.6 + 1.4 * random.z) + explosionDirection * (1.0 + 1.2 * random.w) + vec3(0.0, 2.4, 0.0);
    TrajectoryState trajectory =
        evaluateTrajectory(0.5 * direction - 0.3 * explosionDirection, velocity, isChunk ? 0.02 : 0.5 / explosionScale);

    vec3 axis = sampleUnitSphere(spinRandom.xy);
    float angle = trajectory.time * (3.0 + 6.0 * spinRandom.z);
    float scale = smoothstep(0.06, 0.2, explosionAge) * saturate((explosionLifetime - explosionAge) / 0.3);
    vec3 position = convertExplosionToWorld(trajectory.position) + rotateAroundAxis(corner, axis, angle) * scale;
    gl_Position = worldToClip * vec4(position, 1.0);

    vec3 normal = rotateAroundAxis(face[2], axis, angle);
    LightSample flash = sampleLight(0, position);
    vec3 lighting = skyIrradiance * (2.0 + normal.y) + vec3(0.2, 0.13, 0.08) * (0.6 + 0.4 * normal.z) +
                    0.4 * flash.irradiance * saturate(0.35 + 0.65 * dot(normal, flash.direction));
    vec3 albedo =
        isChunk ? vec3(0.2, 0.19, 0.18) : mix(vec3(0.6, 0.3, 0.12), vec3(0.25, 0.5, 0.6), step(0.6, spinRandom.w));
    radiance = applyFog(packRadiance(albedo * lighting, vec3(0.0)), position);
}
#else
void main() {
    fragment = radiance;
}
#endif
