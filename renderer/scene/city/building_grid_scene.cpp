#include "renderer/scene/city/building_grid_scene.h"

#include <glm/gtc/matrix_access.hpp>

#include <algorithm>

#include "renderer/scene/city/damaged_building.h"

namespace bloomlab {

namespace {

constexpr std::size_t maxFlashCount = 3;
/// Street lamps and cars are drawn within this many blocks of the camera on each axis.
constexpr int lightRadiusBlocks = 12;
constexpr int lampsPerBlock = 8;
constexpr int carsPerBlock = 4;

/// The instance attributes of shaders/scene/city/building_tier.glsl for one tier of an intact building.
struct TierInstance {
    glm::vec3 origin;
    glm::vec3 minCorner;
    glm::vec3 maxCorner;
    glm::vec3 appearance;
};

glm::ivec2 computeBlockCoordinates(glm::vec3 position) {
    return floor(glm::vec2(position.x, position.z) / BuildingGridOptions::blockSizeMeters);
}

bool isBoxInFrustum(const ViewUniforms& view, glm::vec3 minCorner, glm::vec3 maxCorner) {
    for (int planeIndex = 0; planeIndex < 6; ++planeIndex) {
        const glm::vec4 plane = glm::row(view.worldToClip, 3) +
                                glm::row(view.worldToClip, planeIndex / 2) * (planeIndex % 2 == 0 ? 1.0f : -1.0f);
        if (dot(plane, glm::vec4(mix(minCorner, maxCorner, greaterThan(glm::vec3(plane), glm::vec3(0))), 1)) < 0)
            return false;
    }
    return true;
}

class BuildingGridScene : public Scene {
public:
    BuildingGridScene(const gl::RenderDevice& device, BuildingGridOptions gridOptions)
        : Scene(device), gridOptions_(std::move(gridOptions)) {}

    std::vector<int> getActiveExplosionIds(double seconds) const override {
        std::vector<int> explosionIds;
        for (const Explosion& explosion : gridOptions_.scriptedExplosions) {
            if (explosion.isActiveAt(seconds)) explosionIds.push_back(explosion.id);
        }
        return explosionIds;
    }

    gl::SceneFrame renderFrame(const SceneRenderParameters& parameters) override {
        const std::vector<Explosion> explosions = collectStartedExplosions(parameters);
        explosionRenderer_.updateActiveExplosions(
            parameters, explosions, target_,
            [&](const SceneRenderParameters& snapshotParameters, const Explosion& explosion) {
                drawOpaqueGeometry(snapshotParameters, {explosions.begin(), std::ranges::find(explosions, explosion)});
            });
        drawOpaqueGeometry(parameters, explosions);
        const ViewUniforms view(parameters);
        explosionRenderer_.drawShardsAndDebris(view, parameters);
        drawStreetLights(view, parameters);
        explosionRenderer_.drawSmokeAndFire(view, parameters);
        return explosionRenderer_.applyShockwaves(view, parameters, target_.resolveColor());
    }

    std::optional<ExplosionTrigger> pickExplosionTrigger(const SceneRenderParameters& parameters,
                                                         glm::vec2 normalizedPosition) override {
        // Picking reads the depth buffer, so it accounts for holes in damaged buildings.
        drawOpaqueGeometry(parameters, collectStartedExplosions(parameters));
        const glm::vec2 size = parameters.size.convertToVec2();
        const glm::ivec2 pixel =
            clamp(glm::vec2(normalizedPosition.x, 1 - normalizedPosition.y) * size, glm::vec2(0), size - 1.0f);
        const float depth = target_.readDepth(pixel);
        const glm::dvec4 clipPosition = {(glm::vec2(pixel) + 0.5f) / size * 2.0f - 1.0f, 2.0 * depth - 1, 1};
        const glm::dvec4 worldPosition = inverse(glm::dmat4(ViewUniforms(parameters).worldToClip)) * clipPosition;
        const glm::vec3 position = worldPosition / worldPosition.w;
        if (depth == 1 || findBuildingsInRadius(position, 1.5f, parameters.seed).empty()) return std::nullopt;
        return ExplosionTrigger{parameters.seconds, position, parameters.camera};
    }

    std::size_t getCachedByteCount() const override {
        std::size_t byteCount = tierInstances_.getByteSize() + explosionRenderer_.getSnapshotByteCount();
        for (const auto& [buildingId, damagedBuilding] : damagedBuildings_) byteCount += damagedBuilding.getByteCount();
        return byteCount;
    }

private:
    template <class Visitor>
    void forEachBuilding(glm::vec3 center, float radius, int seed, Visitor visitBuilding) const {
        const glm::ivec2 minBlock = max(computeBlockCoordinates(center - radius), gridOptions_.firstBlock);
        const glm::ivec2 maxBlock =
            min(computeBlockCoordinates(center + radius), gridOptions_.firstBlock + gridOptions_.blocksPerSide - 1);
        for (int z = minBlock.y; z <= maxBlock.y; ++z) {
            for (int x = minBlock.x; x <= maxBlock.x; ++x) visitBuilding(gridOptions_.createBuilding({x, z}, seed));
        }
    }

    std::vector<Building> findBuildingsInRadius(glm::vec3 position, float radius, int seed) const {
        std::vector<Building> buildings;
        forEachBuilding(position, radius, seed, [&](const Building& building) {
            if (distance(building.findNearestPoint(position), position) < radius) buildings.push_back(building);
        });
        return buildings;
    }

    /// Returns the explosions that started at or before `parameters.seconds`, sorted by time.
    std::vector<Explosion> collectStartedExplosions(const SceneRenderParameters& parameters) const {
        std::vector<Explosion> explosions = gridOptions_.scriptedExplosions;
        for (Explosion& explosion : explosions) explosion.camera = parameters.getExplosionCamera(explosion.id);
        for (const ExplosionTrigger& trigger : parameters.explosionTriggers) {
            const glm::vec3 outwardDirection = normalize(trigger.camera.getEyePosition() - trigger.position);
            explosions.push_back({trigger.position, gridOptions_.triggeredExplosionRadius, trigger.seconds,
                                  static_cast<int>(explosions.size()), trigger.camera, outwardDirection});
        }
        std::erase_if(explosions,
                      [&](const Explosion& explosion) { return explosion.startSeconds > parameters.seconds; });
        std::ranges::stable_sort(explosions, {}, &Explosion::startSeconds);
        return explosions;
    }

    void drawOpaqueGeometry(const SceneRenderParameters& parameters, const std::vector<Explosion>& explosions) {
        const ViewUniforms view(parameters);
        std::vector<PointLight> flashes;
        for (const Explosion& explosion : explosions) {
            if (explosion.computeAge(parameters.seconds) < 2)
                flashes.push_back(explosion.computeFlashLight(parameters.seconds));
        }
        std::ranges::sort(flashes, std::greater{}, [](const PointLight& flash) { return flash.intensity.r; });
        flashes.resize(std::min(flashes.size(), maxFlashCount));

        const std::vector<const DamagedBuilding*> visibleDamagedBuildings = collectVisibleBuildings(view, explosions);
        target_.beginRendering(parameters.size, parameters.options.bufferFormat, parameters.options.sampleCount);
        if (parameters.isLayerVisible("buildings")) {
            const auto bindBuildingProgram = [&](const gl::Program& program) {
                setLightUniforms(view.bindProgram(program), flashes);
                program.setUniform("emissionMask",
                                   glm::vec2(parameters.isLayerVisible("windows"), parameters.isLayerVisible("signs")));
            };
            const auto drawDamagedBuildings = [&](const gl::Program& program, DamagedBuilding::Surface surface) {
                bindBuildingProgram(program);
                glEnable(GL_CULL_FACE);
                for (const DamagedBuilding* damagedBuilding : visibleDamagedBuildings)
                    damagedBuilding->drawSurface(program, surface, parameters.seconds);
                glDisable(GL_CULL_FACE);
            };
            // Interiors are drawn last, so that the depth test rejects most of their fragments.
            drawDamagedBuildings(exteriorProgram_, DamagedBuilding::Surface::Exterior);
            bindBuildingProgram(tierProgram_);
            tierInstances_.drawInstancedQuads(3);
            drawDamagedBuildings(rimProgram_, DamagedBuilding::Surface::Rim);
            drawDamagedBuildings(interiorProgram_, DamagedBuilding::Surface::Interior);
        }
        if (parameters.isLayerVisible("ground")) {
            setLightUniforms(bindStreetProgram(groundProgram_, view), flashes);
            groundProgram_.drawTriangles(4);
        }
        if (parameters.isLayerVisible("sky")) view.bindProgram(skyProgram_).drawFullscreen();
    }

    /// Fills `tierInstances_` with the visible intact buildings, nearest first, and returns the visible damaged ones. A
    /// damaged building beyond the far distance is evicted, and rebuilt when it is visible again.
    std::vector<const DamagedBuilding*> collectVisibleBuildings(const ViewUniforms& view,
                                                                const std::vector<Explosion>& explosions) {
        std::map<int, std::vector<Explosion>> explosionsByBuilding;
        for (const Explosion& explosion : explosions) {
            for (const Building& hitBuilding : findBuildingsInRadius(explosion.center, explosion.radius, view.seed))
                explosionsByBuilding[hitBuilding.id].push_back(explosion);
        }
        std::map<int, DamagedBuilding> previousBuildings = std::exchange(damagedBuildings_, {});
        std::vector<const DamagedBuilding*> visibleDamagedBuildings;
        std::vector<TierInstance> instances;
        forEachBuilding(view.eyePosition, view.farDistance, view.seed, [&](const Building& building) {
            const auto hitEntry = explosionsByBuilding.find(building.id);
            if (auto cachedNode = previousBuildings.extract(building.id);
                cachedNode && cachedNode.mapped().getBuilding() == building)
                damagedBuildings_.insert(std::move(cachedNode));
            // `margin` includes the maximum displacement of a detached fragment.
            const float margin = hitEntry == explosionsByBuilding.end() ? Building::halfWallThickness
                                                                        : BuildingGridOptions::blockSizeMeters / 2;
            const glm::vec3 topCorner =
                max(building.tiers[0].getMaxCorner(), building.getTiers().back().getMaxCorner());
            if (!isBoxInFrustum(view, building.origin - margin, building.origin + topCorner + margin)) return;
            if (hitEntry != explosionsByBuilding.end()) {
                DamagedBuilding& damagedBuilding = damagedBuildings_.try_emplace(building.id, building).first->second;
                damagedBuilding.applyExplosions(hitEntry->second);
                return visibleDamagedBuildings.push_back(&damagedBuilding);
            }
            for (const Building::Tier& tier : building.getTiers()) {
                instances.push_back({building.origin,
                                     tier.getMinCorner(),
                                     tier.getMaxCorner(),
                                     {building.id, building.signFloor, building.floodlightIntensity}});
            }
        });
        std::ranges::stable_sort(instances, {}, [&](const TierInstance& tier) {
            return dot(tier.origin - view.eyePosition, tier.origin - view.eyePosition);
        });
        std::ranges::stable_sort(visibleDamagedBuildings, {}, [&](const DamagedBuilding* damagedBuilding) {
            return distance(damagedBuilding->getBuilding().origin, view.eyePosition);
        });
        tierInstances_.setVertexData(instances);
        return visibleDamagedBuildings;
    }

    const gl::Program& bindStreetProgram(const gl::Program& program, const ViewUniforms& view) const {
        view.bindProgram(program).setUniform(
            "blockRange", glm::vec2(gridOptions_.firstBlock, gridOptions_.firstBlock + gridOptions_.blocksPerSide));
        return program;
    }

    void drawStreetLights(const ViewUniforms& view, const SceneRenderParameters& parameters) const {
        const gl::ScopedBlendState additiveBlending;
        const auto drawLights = [&](const gl::Program& program, int lightsPerBlock, int radiusBlocks) {
            bindStreetProgram(program, view).setUniform("lightRadiusBlocks", radiusBlocks);
            program.setUniform("lightsPerBlock", lightsPerBlock);
            program.drawQuads(4 * radiusBlocks * radiusBlocks * lightsPerBlock);
        };
        if (parameters.isLayerVisible("lamps")) {
            drawLights(poleProgram_, lampsPerBlock, 4);
            drawLights(lampProgram_, lampsPerBlock, lightRadiusBlocks);
        }
        if (gridOptions_.hasTraffic && parameters.isLayerVisible("traffic"))
            drawLights(carProgram_, carsPerBlock, lightRadiusBlocks);
    }

    BuildingGridOptions gridOptions_;
    /// The cached damaged buildings, by building ID.
    std::map<int, DamagedBuilding> damagedBuildings_;
    gl::Mesh tierInstances_{{3, 3, 3, 3}, gl::Mesh::InputRate::Instance};
    gl::Program tierProgram_ = device_.createMeshProgram("scene/city/building_tier.glsl");
    gl::Program exteriorProgram_ =
        device_.createMeshProgram("scene/city/damaged_building.glsl", {{"SHADE_SURFACE", "shadeExterior"}});
    gl::Program interiorProgram_ =
        device_.createMeshProgram("scene/city/damaged_building.glsl", {{"SHADE_SURFACE", "shadeInterior"}});
    gl::Program rimProgram_ =
        device_.createMeshProgram("scene/city/damaged_building.glsl", {{"SHADE_SURFACE", "shadeRim"}});
    gl::Program groundProgram_ = device_.createMeshProgram("scene/city/ground.glsl");
    gl::Program lampProgram_ =
        device_.createMeshProgram("scene/city/street_lights.glsl", {{"CREATE_LIGHT", "createLampLight"}});
    gl::Program poleProgram_ = device_.createMeshProgram("scene/city/street_lights.glsl",
                                                         {{"CREATE_LIGHT", "createLampLight"}, {"POLES", ""}});
    gl::Program carProgram_ =
        device_.createMeshProgram("scene/city/street_lights.glsl", {{"CREATE_LIGHT", "createCarLight"}});
    gl::Program skyProgram_ = device_.createMeshProgram("scene/sky.glsl");
    ExplosionRenderer explosionRenderer_{device_};
    gl::SceneRenderTarget target_;
};

}  // namespace

SceneInfo createBuildingGridSceneInfo(SceneInfo info, const BuildingGridOptions& gridOptions) {
    info.layers = concatenateLists({{"sky", "ground", "buildings", "windows", "signs", "lamps"},
                                    gridOptions.hasTraffic ? StringList{"traffic"} : StringList{},
                                    ExplosionRenderer::getLayerNames()});
    // The facade shader antialiases its windows, and MSAA would halve the frame rate of a software rasterizer.
    info.options.sampleCount = 1;
    info.hasMeshes = info.hasExplosions = true;
    info.createScene = [gridOptions](const gl::RenderDevice& device) {
        return std::make_unique<BuildingGridScene>(device, gridOptions);
    };
    return info;
}

}  // namespace bloomlab
