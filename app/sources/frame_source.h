#pragma once

#include "app/sources/playback.h"
#include "renderer/gl/frame_snapshot.h"

namespace bloomlab {

/// The base class of the HDR inputs. Its frame is black until a derived class calls `setFrame`.
class FrameSource {
public:
    explicit FrameSource(std::string name) : name_(std::move(name)) {}
    FrameSource(const FrameSource&) = delete;
    virtual ~FrameSource() = default;

    /// Returns the frame size before any downsampling. Only a rendered source adopts `requestedSize`.
    virtual Size getFullSize(Size /*requestedSize*/) const { return frame_.radiance->getSize(); }
    /// Returns null if the source has no timeline.
    virtual Playback* getPlayback() { return nullptr; }
    /// Returns whether the source is clipped at white, as a PNG or JPEG image is.
    virtual bool isClipped() const { return false; }

    /// Renders the frame at `size` if it is out of date.
    virtual void renderFrame(Size /*size*/) {}
    /// Starts loading the frame on a worker thread if it is out of date. An unset `size` selects the native size.
    virtual void requestFrame(std::optional<Size> /*size*/) {}
    /// Makes the next `requestFrame` detect changed files.
    virtual void pollFiles() {}
    virtual void reloadShaders() {}

    const std::string& getName() const { return name_; }
    const gl::SceneFrame& getFrame() const { return frame_; }
    /// Returns the frame for use on a worker thread.
    gl::FrameSnapshot getSnapshot();
    /// The revision increments whenever the frame's contents change.
    int getRevision() const { return revision_; }
    /// Returns the radiance at which the source saturates.
    float getClipValue() const;

protected:
    /// The caller owns the textures of `frame`. If it can still modify them, `snapshot` must be unset.
    void setFrame(const gl::SceneFrame& frame, std::optional<gl::FrameSnapshot> snapshot = std::nullopt);
    void clearFrame() { setFrame(blackTexture_); }

private:
    std::string name_;
    gl::Texture blackTexture_{Image({16, 9})};
    gl::SceneFrame frame_ = blackTexture_;
    std::optional<gl::FrameSnapshot> snapshot_;
    int revision_ = 0;
};

}  // namespace bloomlab
