#include "renderer/scene/destruction/explosion_renderer.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace bloomlab {

namespace {

/// The shaders model an explosion of this radius in meters, and scale it to the actual radius.
constexpr float referenceRadius = 1.5f;
constexpr int shardLayerCount = 3;
constexpr int chunkCount = 60;
constexpr int furnitureCount = 16;
constexpr int quadsPerDebrisObject = 36;
constexpr int smokeParticleCount = 10;
constexpr int fireballParticleCount = 9;
constexpr int emberCount = 500;
constexpr float fireballLifetime = 1.1f;
constexpr float shockwaveLifetime = 0.5f;
constexpr std::size_t maxShockwaveCount = 4;

float computeExplosionScale(const Explosion& explosion) { return explosion.radius / referenceRadius; }

const gl::Program& bindExplosionProgram(const gl::Program& program, const ViewUniforms& view,
                                        const Explosion& explosion, double timeSeconds) {
    view.bindProgram(program);
    program.setUniform("explosionCenter", explosion.center);
    program.setUniform("explosionScale", computeExplosionScale(explosion));
    program.setUniform("explosionDirection", explosion.outwardDirection);
    program.setUniform("explosionId", explosion.id);
    program.setUniform("explosionAge", explosion.computeAge(timeSeconds));
    program.setUniform("explosionLifetime", Explosion::lifetime);
    return program;
}

/// Returns the pixel region, at least 1x1, that bounds the sphere of `explosion`.
gl::PixelRegion computeScreenRegion(const Explosion& explosion, const ViewUniforms& view) {
    const glm::mat3 axes = transpose(glm::mat3(explosion.camera.getViewMatrix()));
    glm::vec2 minNdc(1);
    glm::vec2 maxNdc(-1);
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 offset = glm::vec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0f - 1.0f;
        const glm::vec4 clipPosition =
            view.worldToClip * glm::vec4(explosion.center + axes * offset * explosion.radius, 1);
        minNdc = clipPosition.w > 0 ? min(minNdc, glm::vec2(clipPosition) / clipPosition.w) : glm::vec2(-1);
        maxNdc = clipPosition.w > 0 ? max(maxNdc, glm::vec2(clipPosition) / clipPosition.w) : glm::vec2(1);
    }
    const glm::vec2 size = view.size.convertToVec2();
    const glm::ivec2 minPixel = clamp((minNdc + 1.0f) / 2.0f * size, glm::vec2(0), size - 1.0f);
    const glm::ivec2 maxPixel = clamp((maxNdc + 1.0f) / 2.0f * size, glm::vec2(minPixel), size - 1.0f);
    return {minPixel, {maxPixel.x - minPixel.x + 1, maxPixel.y - minPixel.y + 1}};
}

/// Returns the transform from the frame's clip space to that of `region`.
glm::mat4 createCropMatrix(const gl::PixelRegion& region, Size frameSize) {
    const glm::vec2 frameExtent = frameSize.convertToVec2();
    const glm::vec2 regionExtent = region.size.convertToVec2();
    const glm::vec2 translation = (frameExtent - 2.0f * glm::vec2(region.origin) - regionExtent) / regionExtent;
    return glm::scale(glm::translate(glm::mat4(1), {translation, 0}), {frameExtent / regionExtent, 1});
}

}  // namespace

float Explosion::computeAge(double timeSeconds) const {
    return static_cast<float>(timeSeconds - startSeconds) / std::sqrt(computeExplosionScale(*this));
}

PointLight Explosion::computeFlashLight(double timeSeconds) const {
    const float age = std::max(computeAge(timeSeconds), 0.0f);
    const float rampUp = std::pow(age / 0.16f, 3.0f);
    const float strength =
        110 * rampUp / (1 + rampUp) * std::exp(-4 * age) * std::pow(computeExplosionScale(*this), 2.0f);
    return {center + radius * (glm::vec3(0, 0.2f, 0) + 0.6f * outwardDirection), 0.8f * radius,
            strength * glm::vec3(1, 0.42f, 0.12f)};
}

void ExplosionRenderer::updateActiveExplosions(const SceneRenderParameters& parameters,
                                               const std::vector<Explosion>& explosions,
                                               const gl::SceneRenderTarget& target,
                                               const SnapshotDrawFunction& drawSnapshot) {
    std::vector<ActiveExplosion> previousExplosions = std::exchange(activeExplosions_, {});
    for (const Explosion& explosion : explosions) {
        if (!explosion.isActiveAt(parameters.seconds)) continue;
        SceneRenderParameters snapshotParameters = {.size = parameters.size,
                                                    .seconds = explosion.startSeconds,
                                                    .seed = parameters.seed,
                                                    .camera = explosion.camera,
                                                    .hiddenLayers = parameters.hiddenLayers,
                                                    .options = parameters.options,
                                                    .explosionTriggers = parameters.explosionTriggers};
        std::erase_if(snapshotParameters.explosionTriggers,
                      [&](const ExplosionTrigger& trigger) { return trigger.seconds > explosion.startSeconds; });
        const auto cached = std::ranges::find_if(previousExplosions, [&](const ActiveExplosion& previous) {
            return previous.explosion == explosion && previous.snapshotParameters == snapshotParameters;
        });
        if (cached != previousExplosions.end()) {
            activeExplosions_.push_back(std::move(*cached));
            previousExplosions.erase(cached);
            continue;
        }
        drawSnapshot(snapshotParameters, explosion);
        const ViewUniforms view(snapshotParameters);
        const gl::PixelRegion region = computeScreenRegion(explosion, view);
        activeExplosions_.push_back({explosion, snapshotParameters,
                                     createCropMatrix(region, snapshotParameters.size) * view.worldToClip,
                                     target.captureSnapshot(region)});
    }
}

void ExplosionRenderer::drawShardsAndDebris(const ViewUniforms& view, const SceneRenderParameters& parameters) const {
    const int cellsPerSide =
        std::max(1, static_cast<int>(std::ceil(std::sqrt(parameters.options.shardCount / (2.0 * shardLayerCount)))));
    for (const ActiveExplosion& active : activeExplosions_) {
        if (parameters.isLayerVisible("shards")) {
            bindExplosionProgram(shardProgram_, view, active.explosion, parameters.seconds);
            shardProgram_.setUniform("snapshot", active.snapshot.color);
            shardProgram_.setUniform("snapshotDepth", active.snapshot.depth);
            shardProgram_.setUniform("snapshotToWorld", glm::mat4(inverse(glm::dmat4(active.worldToSnapshot))));
            shardProgram_.setUniform("snapshotEye", active.explosion.camera.getEyePosition());
            shardProgram_.setUniform("cellsPerSide", cellsPerSide);
            // A larger shard takes more depth samples, so that it does not miss a thin wall.
            shardProgram_.setUniform(
                "depthSamplesPerSide",
                std::clamp(active.snapshot.color.getSize().height / (2.0f * cellsPerSide) + 2, 2.0f, 5.0f));
            shardProgram_.drawPoints(cellsPerSide * cellsPerSide * shardLayerCount);
        }
        if (parameters.isLayerVisible("debris")) {
            const bool hasFurniture = active.explosion.outwardDirection != glm::vec3(0);
            bindExplosionProgram(debrisProgram_, view, active.explosion, parameters.seconds)
                .setUniform("chunkCount", chunkCount);
            setLightUniforms(debrisProgram_, {active.explosion.computeFlashLight(parameters.seconds)});
            debrisProgram_.drawQuads(quadsPerDebrisObject * (chunkCount + (hasFurniture ? furnitureCount : 0)));
        }
    }
}

void ExplosionRenderer::drawSmokeAndFire(const ViewUniforms& view, const SceneRenderParameters& parameters) const {
    for (const ActiveExplosion& active : activeExplosions_) {
        if (!parameters.isLayerVisible("smoke")) continue;
        const gl::ScopedBlendState alphaBlending(GL_ONE_MINUS_SRC1_ALPHA);
        bindExplosionProgram(smokeProgram_, view, active.explosion, parameters.seconds).drawQuads(smokeParticleCount);
    }
    const gl::ScopedBlendState additiveBlending;
    for (const ActiveExplosion& active : activeExplosions_) {
        if (!parameters.isLayerVisible("fire")) continue;
        bindExplosionProgram(emberProgram_, view, active.explosion, parameters.seconds).drawQuads(emberCount);
        if (active.explosion.computeAge(parameters.seconds) >= fireballLifetime) continue;
        bindExplosionProgram(fireballProgram_, view, active.explosion, parameters.seconds)
            .setUniform("fireballLifetime", fireballLifetime);
        fireballProgram_.drawQuads(fireballParticleCount);
    }
}

const gl::Texture& ExplosionRenderer::applyShockwaves(const ViewUniforms& view, const SceneRenderParameters& parameters,
                                                      const gl::Texture& sourceTexture) {
    const glm::vec2 size = view.size.convertToVec2();
    std::vector<glm::vec4> waves;
    for (const ActiveExplosion& active : activeExplosions_) {
        const float progress = active.explosion.computeAge(parameters.seconds) / shockwaveLifetime;
        const glm::vec4 clipPosition = view.worldToClip * glm::vec4(active.explosion.center, 1);
        if (progress >= 1 || clipPosition.w <= 0 || waves.size() == maxShockwaveCount) continue;
        const float radiusPixels = active.explosion.radius * parameters.camera.getProjectionMatrix(view.size)[1][1] /
                                   clipPosition.w * size.y / 2;
        const float strength = glm::smoothstep(0.05f, 0.25f, progress) * (1 - progress);
        waves.emplace_back((glm::vec2(clipPosition) / clipPosition.w + 1.0f) / 2.0f * size, 6 * progress * radiusPixels,
                           0.05f * strength * radiusPixels);
    }
    if (waves.empty() || !parameters.isLayerVisible("shockwave")) return sourceTexture;
    gl::getOrCreateRenderTarget(distortionTarget_, sourceTexture.getSize(), sourceTexture.getFormat())
        .bindFramebuffer();
    shockwaveProgram_.bindProgram().setUniform("sourceTexture", sourceTexture);
    shockwaveProgram_.setUniform("waves", waves);
    shockwaveProgram_.setUniform("waveCount", waves.size());
    shockwaveProgram_.drawFullscreen();
    return distortionTarget_->getTexture();
}

std::size_t ExplosionRenderer::getSnapshotByteCount() const {
    constexpr std::size_t bytesPerPixel = 8 + 4;  // RGBA16F color and 32-bit depth.
    std::size_t byteCount = 0;
    for (const ActiveExplosion& active : activeExplosions_)
        byteCount += active.snapshot.color.getSize().getPixelCount() * bytesPerPixel;
    return byteCount;
}

}  // namespace bloomlab
