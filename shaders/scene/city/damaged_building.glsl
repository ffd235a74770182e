// Draws the exterior, interior or rim of an extruded building, as selected by SHADE_SURFACE, with scorching around each
// cut.
#include "scene/city/facade.glsl"

uniform mat4 localToWorld;

#ifdef VERTEX_STAGE
layout(location = 0) in vec3 vertex;
uniform vec3 buildingAppearance;

void main() {
    localPosition = vertex;
    position = (localToWorld * vec4(vertex, 1.0)).xyz;
    setAppearance(buildingAppearance);
    gl_Position = worldToClip * vec4(position, 1.0);
}
#else
uniform vec4 tiers[6];      // The minimum and maximum corner of each tier.
uniform vec4 scorches[24];  // Two elements per cut: (center, radius) and (soot, heat, 0, 0).
uniform int scorchCount;
uniform float emissionScale;

struct Damage {
    float noiseValue;
    float soot;
    float heat;
};

Damage computeDamage() {
    Damage damage = Damage(
        computeValueNoise(1.3 * vec2(localPosition.x + localPosition.z, localPosition.y + 0.6 * localPosition.z)), 0.0,
        0.0);
    for (int index = 0; index < scorchCount; ++index) {
        vec4 cutSphere = scorches[2 * index];
        float proximity =
            1.0 - smoothstep(0.9, 1.35, distance(localPosition, cutSphere.xyz) / cutSphere.w + 0.2 * damage.noiseValue);
        damage.soot = max(damage.soot, proximity * scorches[2 * index + 1].x);
        damage.heat = max(damage.heat, proximity * scorches[2 * index + 1].y);
    }
    return damage;
}

// `geometricNormal` is in building space.
vec4 shadeExterior(vec3 geometricNormal, Damage damage) {
    vec3 localNormal = round(geometricNormal);
    float height = localPosition.y - 0.1 * localNormal.y;
    bvec2 isAbove = greaterThan(vec2(height), vec2(tiers[1].y, tiers[3].y));
    vec3 minCorner = (isAbove.y ? tiers[4] : isAbove.x ? tiers[2] : tiers[0]).xyz;
    vec3 maxCorner = (isAbove.y ? tiers[5] : isAbove.x ? tiers[3] : tiers[1]).xyz;
    return shadeFacade(localNormal, mat3(localToWorld) * localNormal, minCorner, maxCorner, emissionScale) *
           (1.0 - 0.8 * damage.soot);
}

vec4 shadeInterior(vec3 geometricNormal, Damage damage) {
    vec3 localNormal = round(geometricNormal);
    vec3 normal = mat3(localToWorld) * localNormal;
    vec3 cellPosition = (localPosition + 0.1 * localNormal) / cellSize;
    vec4 random =
        generateRandom4(int(cellPosition.x) + 64 * int(cellPosition.z), int(cellPosition.y), int(appearance.x));
    vec3 toLamp = (vec3(0.5, 0.85, 0.5) - fract(cellPosition)) * cellSize;
    vec3 lampRadiance = selectLampColor(random.y) * step(random.x, 0.6) * emissionScale * emissionMask.x;
    float lampFalloff = (0.25 + saturate(dot(localNormal, normalize(toLamp)))) * 3.0 / (2.0 + dot(toLamp, toLamp));
    float floorProximity = 1.0 - fract(cellPosition.y);
    vec3 fire = damage.heat * vec3(0.9, 0.24, 0.04) * (0.15 + floorProximity * floorProximity) * (0.3 + random.w);
    vec3 albedo =
        localNormal.y > 0.5 ? vec3(0.25, 0.14, 0.09) : mix(vec3(0.5, 0.45, 0.38), vec3(0.25, 0.4, 0.42), random.z);
    float panel = step(localNormal.y, -0.5) * step(max(abs(toLamp.x), 3.0 * abs(toLamp.z)), 0.7);
    vec3 irradiance =
        skyIrradiance * (1.0 + 0.5 * normal.y) + lampRadiance * lampFalloff + computeFlashIrradiance(normal) + fire;
    return packRadiance(albedo * irradiance, 6.0 * panel * lampRadiance) * (1.0 - 0.3 * damage.soot);
}

vec4 shadeRim(vec3 geometricNormal, Damage damage) {
    vec3 normal = mat3(localToWorld) * geometricNormal;
    vec3 irradiance = 3.0 * skyIrradiance + 0.15 * appearance.z * (1.0 + normal.z) + computeFlashIrradiance(normal);
    vec3 embers = damage.heat * smoothstep(0.55, 0.9, damage.noiseValue) * vec3(9.0, 1.5, 0.12);
    return packRadiance(vec3(0.3, 0.28, 0.26) * (0.5 + damage.noiseValue) * irradiance, embers);
}

void main() {
    vec3 geometricNormal = cross(dFdx(localPosition), dFdy(localPosition));
    fragment =
        applyFog(SHADE_SURFACE(geometricNormal / max(length(geometricNormal), 1e-18), computeDamage()), position);
}
#endif
