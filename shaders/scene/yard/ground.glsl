// Draws wet asphalt with puddles.
#include "scene/view.glsl"

VARYING vec3 position;

#ifdef VERTEX_STAGE
void main() {
    position = computeGroundVertex(vec2(0.0));
    gl_Position = worldToClip * vec4(position, 1.0);
}
#else
#include "scene/yard/lightmap_area.glsl"
#include "scene/lights.glsl"

uniform sampler2D lightmap;
uniform sampler2D reflectionTexture;
uniform vec4 boxFootprint;  // The explosive box's x, z, half size and shadow strength.

// `roughness` blurs the reflection, mostly along the screen's y axis.
vec3 sampleReflection(float roughness, vec2 ripple) {
    vec2 uv = gl_FragCoord.xy / viewSize + ripple;
    float mipLevel = log2(1.0 + roughness * viewSize.y * 0.009);
    vec2 blurOffset = vec2(0.0, 0.016 * roughness);
    return (textureLod(reflectionTexture, uv - blurOffset, mipLevel).rgb +
            textureLod(reflectionTexture, uv + blurOffset, mipLevel).rgb) /
           2.0;
}

void main() {
    vec2 p = position.xz;
    float detail = saturate(1.5 - 18.0 * length(fwidth(p)));
    float fineNoise = mix(0.5, computeValueNoise(p * 23.0), detail);
    float coarseNoise = computeValueNoise(p * 2.3);
    float puddle =
        smoothstep(0.47, 0.6, 0.72 * computeValueNoise(p * 0.45 + 3.0) + 0.23 * coarseNoise + 0.05 * fineNoise);

    vec2 footprintOffset = abs(p - boxFootprint.xy);
    float footprintDistance = max(footprintOffset.x, footprintOffset.y) - boxFootprint.z;
    float stripes = computeCoverageBelow(abs(footprintDistance - 0.42), 0.12) *
                    computeCoverageBelow(abs(fract((p.x + p.y) * 1.6) - 0.5), 0.25);
    vec2 slabOffset = abs(fract(p / 3.0 + 0.2) - 0.5);
    float joint = detail * computeCoverageBelow(0.5 - max(slabOffset.x, slabOffset.y), 0.004);
    vec3 albedo =
        mix(vec3(0.09, 0.09, 0.1), vec3(0.75, 0.55, 0.08), stripes) * (0.55 + 0.5 * fineNoise + 0.4 * coarseNoise);
    albedo *= (1.0 - 0.55 * puddle) * (1.0 - 0.7 * joint) * (1.0 - 0.6 * computeCoverageBelow(footprintDistance, 0.04));

    vec4 lightmapSample = texture(lightmap, 0.5 + 0.5 * p / lightmapHalfExtent);
    vec3 irradiance = lightmapSample.rgb + skyIrradiance;
    for (int index = 0; index < lightCount; ++index) {
        LightSample lightSample = sampleLight(index, position);
        irradiance += lightSample.direction.y * lightSample.irradiance;
    }
    irradiance *= lightmapSample.a * (1.0 - 0.7 * boxFootprint.w * exp(-3.0 * max(footprintDistance, 0.0)));

    float fresnel = 0.03 + 0.97 * pow(1.0 - saturate(normalize(eyePosition - position).y), 5.0);
    float wetness = mix(0.1 + 0.35 * fineNoise, 0.9, puddle) * (1.0 - joint);
    vec2 ripple = vec2(0.0012 * (coarseNoise - 0.5), 0.006 * (1.0 - puddle) * (fineNoise - 0.5));
    vec3 color = albedo * irradiance + fresnel * wetness * sampleReflection(mix(1.0, 0.08, puddle), ripple);
    fragment = applyFog(packRadiance(color, vec3(0.0)), position);
}
#endif
