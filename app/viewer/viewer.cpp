#include "app/viewer/viewer.h"

#include <algorithm>

namespace bloomlab {

namespace {

/// Pixel counts that a software renderer sustains at about 15 fps: with a scene, and for post-processing only.
constexpr std::size_t maxPlaybackPixelCount = 360'000;
constexpr std::size_t maxDragPixelCount = 1'100'000;

bool isMandatoryPass(const std::string& passName) {
    return passName == passes::final || passName == passes::glow || passName == passes::scene;
}

}  // namespace

int Viewer::computeDownsampleDivisor(bool isDragging) const {
    // Downsampling would change the bloom of a resolution-dependent method, and invalidate pixel-level inspection.
    const bool canDownsample = isResolutionIndependent(slots_.getActiveDocument().getPreset()) &&
                               isResolutionIndependent(slots_.getInactiveDocument().getPreset()) && !zoom.scale &&
                               isMandatoryPass(passName) && visualizationMode != VisualizationMode::Flicker;
    return isSoftwareRenderer_ && canDownsample && (isDragging || sources_.isPlaying())
               ? gl::computeDownsampleDivisor(sources_.getSource().getFrame().radiance->getSize(), maxDragPixelCount)
               : 1;
}

void Viewer::updateFrame(Size viewportSize, bool isDragging) {
    viewportSize_ = viewportSize;
    sources_.renderFrame(viewportSize_, isSoftwareRenderer_ && sources_.isPlaying()
                                            ? gl::computeDownsampleDivisor(getFullSize(), maxPlaybackPixelCount)
                                            : 1);
    const gl::SceneFrame& frame = sources_.getSource().getFrame();
    const int divisor = computeDownsampleDivisor(isDragging);
    isFrameDownsampled_ = divisor > 1;
    if (isFrameDownsampled_ && (!downsampledFrame_ || downsampledFrame_->second != sources_.getRevision())) {
        downsampledFrame_ = {gl::FrameSnapshot::createDownsampledCopy(frame, divisor, passRunner_),
                             sources_.getRevision()};
    }
    frameSize_ = isFrameDownsampled_ ? downsampledFrame_->first.getSize() : frame.radiance->getSize();

    // Editing the preset can remove the viewed pass.
    if (isMandatoryPass(passName)) return;
    renderSlot(slots_.activeIndex);
    if (renderCaches_.at(slots_.activeIndex).isPassMissing) passName = passes::final;
}

PassTextureView Viewer::renderPreset(RenderCache& cache, int slotIndex, std::optional<PixelFormat> precision) {
    const gl::SceneFrame frame =
        isFrameDownsampled_ ? downsampledFrame_->first.getFrame() : sources_.getSource().getFrame();
    const Size size = frame.radiance->getSize();
    const RenderKey cacheKey = {slots_.getDisplayedRevision(slotIndex), passName, sources_.getRevision(), size,
                                device_.getFileRevision()};
    if (cacheKey == cache.cacheKey) return cache.textureView;
    cache.cacheKey.reset();
    Preset preset = slots_.getDisplayedPreset(slotIndex);
    if (precision) preset.bloom.precision = *precision;
    cache.isPassMissing =
        !isMandatoryPass(passName) &&
        !std::ranges::contains(listViewablePasses(buildRenderGraph(preset), size), passName, &PassInfo::name);
    const std::string renderedPassName = cache.isPassMissing ? passes::glow : passName;
    const gl::Texture& texture = cache.postProcessor.renderPass(frame, preset, renderedPassName);
    cache.textureView = PassTextureView::createForPass(
        *std::ranges::find(cache.postProcessor.getViewablePasses(), renderedPassName, &PassInfo::name), texture);
    cache.cacheKey = cacheKey;
    ++revision_;
    return cache.textureView;
}

void Viewer::stepPass(int passDelta) {
    const std::vector<PassInfo>& passInfos = getPasses();
    if (passInfos.empty()) return;
    const auto index = std::ranges::find(passInfos, passName, &PassInfo::name) - passInfos.begin();
    passName = passInfos[(index + passDelta + std::ssize(passInfos)) % std::ssize(passInfos)].name;
}

void Viewer::setBackend(Backend backend) {
    for (RenderCache& cache : renderCaches_) cache = {PostProcessor(backend, device_)};
}

}  // namespace bloomlab
