// Draws billboards that fill the destroyed volume. The snapshot is divided into a jittered triangle grid. Each triangle
// that shows geometry inside the explosion is placed at that depth, with more layers behind it, and moves with its part
// of the snapshot.
#include "scene/blast/explosion.glsl"

VARYING vec2 snapshotUv;
flat VARYING float shading;
flat VARYING vec3 emission;

#ifdef VERTEX_STAGE
layout(points) in;
layout(triangle_strip, max_vertices = 6) out;

uniform sampler2D snapshotDepth;
uniform mat4 snapshotToWorld;
uniform vec3 snapshotEye;
uniform float cellsPerSide;
uniform int depthSamplesPerSide;

vec3 unprojectSnapshot(vec2 uv, float depth) {
    vec4 worldPosition = snapshotToWorld * vec4(vec3(uv, depth) * 2.0 - 1.0, 1.0);
    return worldPosition.xyz / worldPosition.w;
}

// Returns the nearest depth in `cell` that is inside or near the explosion, or 1 if `cell` shows no destroyed geometry.
// Nearby foreground geometry is included, or its antialiased edge would be drawn twice. The ground is excluded.
float findDestroyedDepth(vec2 cell) {
    ivec2 size = textureSize(snapshotDepth, 0);
    float nearestDepth = 1.0;
    bool isDestroyed = false;
    for (int y = 0; y < depthSamplesPerSide; ++y) {
        for (int x = 0; x < depthSamplesPerSide; ++x) {
            vec2 uv = (cell + 1.4 * vec2(x, y) / float(depthSamplesPerSide - 1) - 0.2) / cellsPerSide;
            float depth = texelFetch(snapshotDepth, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0).r;
            vec3 position = unprojectSnapshot(uv, depth);
            float normalizedDistance = position.y > 0.025 * explosionScale
                                           ? distance(position, explosionCenter) / (referenceRadius * explosionScale)
                                           : 2.0;
            isDestroyed = isDestroyed || normalizedDistance < 1.0;
            nearestDepth = min(nearestDepth, normalizedDistance < 1.5 ? depth : 1.0);
        }
    }
    return isDestroyed ? nearestDepth : 1.0;
}

// `corners` are texture coordinates in the snapshot.
void emitShard(int shardIndex, vec2 corners[3], float depth, float layer) {
    vec4 random = generateRandom4(shardIndex, explosionId, 5);
    vec4 spinRandom = generateRandom4(shardIndex, explosionId, 6);
    vec3 points[3] = vec3[](unprojectSnapshot(corners[0], depth), unprojectSnapshot(corners[1], depth),
                            unprojectSnapshot(corners[2], depth));
    vec3 center = (points[0] + points[1] + points[2]) / 3.0;

    // Translation along the snapshot camera's rays does not change the projected image.
    float depthScale = 1.0 + (0.3 * layer * (0.3 + random.x) - 0.02) * explosionScale / distance(center, snapshotEye);
    vec3 start = (mix(snapshotEye, center, depthScale) - explosionCenter) / explosionScale;

    // The shards expand coherently before they scatter.
    float randomness = 0.35 + 0.65 * min(layer + spinRandom.w * spinRandom.w, 1.0);
    float wallFactor = length(explosionDirection);
    vec3 ejectionVelocity =
        explosionDirection * (1.9 - length(start)) * (0.4 + 0.8 * random.z) + vec3(0.0, 3.2 - 2.2 * wallFactor, 0.0);
    vec3 expansionVelocity = start * (1.0 - 0.4 * wallFactor) * mix(1.7, 0.6 + 2.6 * random.z, randomness);
    TrajectoryState trajectory = evaluateTrajectory(
        start, expansionVelocity + ejectionVelocity + 0.9 * randomness * sampleUnitSphere(random.yw), 0.02);

    float separation = saturate(3.0 * computeDebrisTime());
    vec3 axis = sampleUnitSphere(spinRandom.xy);
    float angle = trajectory.time * trajectory.time * (2.0 + 7.0 * spinRandom.z);
    float scale = depthScale * mix(1.0, 0.6 + 0.6 * spinRandom.w, separation) *
                  saturate((explosionLifetime - explosionAge) / (0.4 + random.x));

    // The snapshot's radiance fades. The flash illuminates all shards, and some from the inner layers stay emissive.
    float rotationShading = (0.3 + 0.7 * abs(cos(angle))) * (layer == 0.0 ? 1.0 : 0.4);
    float coreEmission = min(layer, 1.0) * step(0.8, spinRandom.x) * random.y * random.y;
    for (int k = 0; k < 3; ++k) {
        gl_Position = worldToClip * vec4(convertExplosionToWorld(trajectory.position) +
                                             rotateAroundAxis(points[k] - center, axis, angle) * scale,
                                         1.0);
        snapshotUv = corners[k];
        shading = mix(1.0, rotationShading, separation) * mix(1.0, 0.2, smoothstep(0.5, 2.0, explosionAge));
        emission = separation * (vec3(0.2, 0.07, 0.02) * exp(-4.0 * explosionAge) +
                                 coreEmission * vec3(14.0, 2.6, 0.25) * exp(-1.6 * explosionAge));
        EmitVertex();
    }
    EndPrimitive();
}

// Adjacent cells compute the same jitter for a vertex, so the shards tile. Vertices on the snapshot's border stay on
// it.
vec2 computeJitteredVertex(vec2 gridVertex, float layer) {
    uint bits = hashUint(uint(gridVertex.x + 2048.0 * (gridVertex.y + 2048.0 * layer)));
    vec2 jitter = vec2(bits & 0xffffu, bits >> 16u) / 65536.0 - 0.5;
    return (gridVertex + 0.7 * jitter * sign(gridVertex * (cellsPerSide - gridVertex))) / cellsPerSide;
}

// Each input point is one cell of one layer, and emits two shards.
void main() {
    float row = floor((float(VERTEX_INDEX) + 0.5) / cellsPerSide);
    float layer = floor((row + 0.5) / cellsPerSide);
    vec2 cell = vec2(float(VERTEX_INDEX) - row * cellsPerSide, row - layer * cellsPerSide);
    float depth = findDestroyedDepth(cell);
    if (depth == 1.0) return;
    vec2 right = computeJitteredVertex(cell + vec2(1.0, 0.0), layer);
    vec2 topVertex = computeJitteredVertex(cell + vec2(0.0, 1.0), layer);
    emitShard(2 * VERTEX_INDEX, vec2[](computeJitteredVertex(cell, layer), right, topVertex), depth, layer);
    emitShard(2 * VERTEX_INDEX + 1, vec2[](right, computeJitteredVertex(cell + 1.0, layer), topVertex), depth, layer);
}
#else
uniform sampler2D snapshot;

void main() {
    fragment = shading * textureLod(snapshot, snapshotUv, 0.0) + packRadiance(vec3(0.0), emission);
}
#endif
