#include "app/sources/frame_source.h"

#include "renderer/debug/invalid_pixel_report.h"

namespace bloomlab {

gl::FrameSnapshot FrameSource::getSnapshot() {
    if (!snapshot_) snapshot_ = gl::FrameSnapshot::createCopy(frame_);
    return *snapshot_;
}

float FrameSource::getClipValue() const {
    return isClipped() ? 1 : bloomlab::getClipValue(frame_.radiance->getFormat());
}

void FrameSource::setFrame(const gl::SceneFrame& frame, std::optional<gl::FrameSnapshot> snapshot) {
    frame_ = frame;
    snapshot_ = std::move(snapshot);
    ++revision_;
}

}  // namespace bloomlab
