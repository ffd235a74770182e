#include "app/cli/batch.h"

#include <algorithm>
#include <set>

#include "app/cli/output.h"
#include "app/system/system.h"
#include "presets/common/file_io.h"
#include "renderer/image/sequence.h"
#include "renderer/scene/scene_registry.h"

namespace bloomlab::cli {

namespace {

constexpr int maxBatchFrameCount = 1'000'000;
constexpr std::string_view namePlaceholder = "{name}";

std::pair<int, int> parseFrameRange(const std::string& text) {
    const StringList bounds = splitString(text, '-');
    const auto isFrameNumber = [](const std::string& bound) {
        const std::string_view digits = trimString(bound, " ");
        return !digits.empty() && digits.size() <= 9 && trimString(digits, "0123456789").empty();
    };
    if (bounds.size() > 2 || !std::ranges::all_of(bounds, isFrameNumber)) {
        throw UsageError("--frames is {:.60}; expected FIRST-LAST, such as 0-59", text);
    }
    const int firstFrame = std::stoi(bounds.front());
    const int lastFrame = std::stoi(bounds.back());
    if (lastFrame < firstFrame) throw UsageError("--frames is {}; expected FIRST <= LAST", text);
    if (lastFrame - firstFrame >= maxBatchFrameCount)
        throw UsageError("--frames is {}; the limit is {} frames per invocation", text, maxBatchFrameCount);
    return {firstFrame, lastFrame};
}

void validateSceneTime(std::string_view valueName, double seconds) {
    if (seconds >= 0 && seconds <= maxSceneSeconds) return;
    throw UsageError("{} is {}; expected 0 to {} seconds", valueName, seconds, maxSceneSeconds);
}

/// A single # or a %d without a width may be part of a literal name.
bool hasPlaceholder(const FilePath& component) {
    const std::string name = component.string();
    const auto hasPaddedNumber = [&](char width) { return name.contains(std::string{'%', '0', width, 'd'}); };
    return name.contains(namePlaceholder) || name.contains("##") ||
           std::ranges::any_of(std::string_view("0123456789"), hasPaddedNumber);
}

FilePath expandOutputPattern(const FilePath& pattern, int frameNumber, const FilePath& input) {
    const std::string stem = input.stem().string();
    const auto expandComponent = [&](const FilePath& component) {
        return replaceAll(formatFramePath(component, frameNumber).value_or(component).string(), namePlaceholder, stem);
    };
    FilePath directory;
    for (const FilePath& component : pattern.parent_path()) {
        // An existing directory keeps the # or % in its name.
        const bool isLiteral = !component.string().contains(namePlaceholder) &&
                               (!hasPlaceholder(component) || is_directory(directory / component));
        const FilePath name = isLiteral ? component : FilePath(expandComponent(component));
        if (!isLiteral && (name == ".." || name.empty()))
            throw UsageError("-o: {{name}} is '{}' for the input '{}'; expected a directory name", stem,
                             input.string());
        directory /= name;
    }
    return directory / expandComponent(pattern.filename());
}

std::vector<RenderRequest> createFrameRequests(const RenderCommand& command) {
    if (command.inputPaths.size() > 1) throw UsageError("--frames accepts only one --input, such as shot_####.exr");
    const FilePath input = command.inputPaths.empty() ? "" : command.inputPaths.front();
    const bool isScene = input.empty() || isModelFile(input);
    if (!isScene && !formatFramePath(input, 0))
        throw UsageError("--frames requires a scene, or a numbered --input such as shot_####.exr");
    if (!Range{1e-3f, 1e4f}.containsValue(static_cast<float>(command.framesPerSecond)))
        throw UsageError("--fps is {}; expected 0.001 to 10000", command.framesPerSecond);
    std::vector<RenderRequest> requests;
    const auto [firstFrame, lastFrame] = parseFrameRange(command.frameRange);
    const auto computeFrameTime = [&](int frame) { return command.timeSeconds + frame / command.framesPerSecond; };
    if (isScene) validateSceneTime("the last frame's time", computeFrameTime(lastFrame));
    for (int frame = firstFrame; frame <= lastFrame; ++frame) {
        const FilePath file = isScene ? input : formatFramePath(input, frame).value_or(input);
        requests.push_back({file, computeFrameTime(frame), expandOutputPattern(command.outputPath, frame, file)});
    }
    return requests;
}

std::vector<RenderRequest> createFileRequests(const RenderCommand& command) {
    std::vector<RenderRequest> requests;
    for (const FilePath input : command.inputPaths) {
        for (const FilePath& file : is_directory(input) ? listImageFiles(input) : std::vector{input}) {
            requests.push_back({file, command.timeSeconds,
                                expandOutputPattern(command.outputPath, static_cast<int>(requests.size()) + 1, file)});
        }
    }
    return requests;
}

/// Rejects an output path that equals another output path or an input path. Paths are compared by name, because an
/// input may be missing until the batch writes it.
void validateOutputPaths(const std::vector<RenderRequest>& requests) {
    std::set<FilePath> outputPaths;
    for (const RenderRequest& request : requests) {
        if (!outputPaths.insert(weakly_canonical(absolute(request.outputPath))).second) {
            throw UsageError(
                "-o: multiple images would be written to {}; add the frame number placeholder #### to the name",
                request.outputPath.string());
        }
    }
    for (const RenderRequest& request : requests) {
        if (!request.inputPath.empty() && outputPaths.contains(weakly_canonical(absolute(request.inputPath))))
            throw UsageError("-o: the output would overwrite the input {}", request.inputPath.string());
    }
}

}  // namespace

bool isBatch(const RenderCommand& command) {
    if (!command.frameRange.empty() || command.inputPaths.size() > 1) return true;
    if (command.inputPaths.empty()) return false;
    // A glob that matches one file must behave like one that matches several.
    const FilePath output = command.outputPath;
    const auto isExpanded = [](const FilePath& path) { return expandOutputPattern(path, 1, "name") != path; };
    return hasPlaceholder(output.filename()) || isExpanded(output.parent_path() / "image") ||
           (is_directory(FilePath(command.inputPaths.front())) && isExpanded(output));
}

std::vector<RenderRequest> createRenderRequests(const RenderCommand& command) {
    validateSceneTime("--time", command.timeSeconds);
    if (!isBatch(command)) {
        const std::string input = command.inputPaths.empty() ? "" : command.inputPaths.front();
        if (is_directory(FilePath(input)))
            throw UsageError("--input {} is a directory, so -o requires {{name}} or #### in its name", input);
        if (!exists(FilePath(input)) && input.contains("##"))
            throw UsageError("--input {} is a sequence pattern, so it requires --frames FIRST-LAST", input);
        return {{input, command.timeSeconds, command.outputPath}};
    }
    std::vector<RenderRequest> requests =
        command.frameRange.empty() ? createFileRequests(command) : createFrameRequests(command);
    validateOutputPaths(requests);
    return requests;
}

BatchProgress::BatchProgress(std::size_t totalCount) : totalCount_(totalCount), isTerminal_(isStderrTerminal()) {
    drawProgressBar();
}

void BatchProgress::drawProgressBar() const {
    if (!isTerminal_) return;
    fmt::print(stderr, "\r{} {} of {}{}",
               formatProgressBar(static_cast<double>(completedCount_) / static_cast<double>(totalCount_)),
               completedCount_, totalCount_, completedCount_ == totalCount_ ? "\n" : "");
}

void BatchProgress::advanceProgress() {
    ++completedCount_;
    drawProgressBar();
}

void BatchProgress::recordFailure(const std::string& errorMessage) {
    fmt::print(stderr, "{}bloomlab: {}\n", isTerminal_ ? "\r\x1b[K" : "", errorMessage);
    ++failedCount_;
    advanceProgress();
}

void BatchProgress::throwIfAnyFailed() const {
    if (failedCount_ > 0) throw Error("{} of {} images failed", failedCount_, totalCount_);
}

}  // namespace bloomlab::cli
