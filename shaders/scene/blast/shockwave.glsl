// Distorts `sourceTexture` with the refraction of ring-shaped shockwaves.
uniform sampler2D sourceTexture;
uniform vec4 waves[4];  // The center, radius and displacement, in pixels.
uniform int waveCount;

out vec4 fragment;

void main() {
    vec2 position = gl_FragCoord.xy;
    for (int index = 0; index < waveCount; ++index) {
        vec2 offset = gl_FragCoord.xy - waves[index].xy;
        float ringOffset = clamp((length(offset) / max(waves[index].z, 1e-3) - 1.0) / 0.12, -1.0, 1.0);
        float ringProfile = 1.0 - ringOffset * ringOffset;
        position -= offset / max(length(offset), 1.0) * waves[index].w * 3.5 * ringOffset * ringProfile * ringProfile;
    }
    fragment = textureLod(sourceTexture, position / vec2(textureSize(sourceTexture, 0)), 0.0);
}
