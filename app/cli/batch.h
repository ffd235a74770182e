#pragma once

#include "app/cli/commands.h"

namespace bloomlab::cli {

/// One output image of the `render` command.
struct RenderRequest {
    /// The path of an image or a model; empty for a built-in scene.
    FilePath inputPath;
    double timeSeconds = 0;
    FilePath outputPath;
};

/// Returns one request per output image: several for multiple inputs, an input directory or --frames.
std::vector<RenderRequest> createRenderRequests(const RenderCommand& command);

bool isBatch(const RenderCommand& command);

/// Counts the completed images of a batch and reports failures. Draws a progress bar if standard error is a terminal.
class BatchProgress {
public:
    explicit BatchProgress(std::size_t totalCount);

    void advanceProgress();
    void recordFailure(const std::string& errorMessage);
    /// Throws an Error if `recordFailure` was called.
    void throwIfAnyFailed() const;

private:
    void drawProgressBar() const;

    std::size_t totalCount_;
    std::size_t completedCount_ = 0;
    std::size_t failedCount_ = 0;
    bool isTerminal_;
};

}  // namespace bloomlab::cli
