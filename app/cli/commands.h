#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "presets/common/error.h"
#include "presets/common/string_utils.h"
#include "presets/preset.h"
#include "renderer/graph/schedule.h"
#include "renderer/image/image_load_options.h"
#include "renderer/scene/scene.h"

// Each command has an options struct, and a `runCommand` overload in its own file. command_line.cpp fills the structs.
namespace bloomlab::cli {

/// An invalid command line. The program exits with status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Calls `function`, and rethrows its Error as a UsageError prefixed with `optionName`.
template <class Function>
auto runWithOptionContext(const std::string& optionName, Function&& function) {
    try {
        return function();
    } catch (const Error& error) {
        throw UsageError("{}: {}", optionName, error.what());
    }
}

struct PresetOptions {
    std::string nameOrPath = "default";
    StringList assignments;

    Preset resolvePreset() const;
};

struct RenderCommand {
    PresetOptions presetOptions;
    StringList inputPaths;
    ImageLoadOptions loadOptions;
    bool shouldKeepAlpha = false;
    /// "FIRST-LAST", or empty for a single frame.
    std::string frameRange;
    double framesPerSecond = 30;
    std::string scene = "yard";
    double timeSeconds = 0;
    int seed = 1;
    /// Yaw, pitch and distance, optionally followed by the target position. Empty for the scene's default camera.
    std::vector<float> cameraValues;
    /// Each click is a time in seconds, followed by normalized x and y.
    std::vector<std::array<float, 3>> clicks;
    StringList hiddenLayers;
    SceneOptions sceneOptions;
    /// If `sampleCount` is unset, the scene's default applies.
    std::optional<int> sampleCount;
    /// The name of one scene-only option on the command line; empty if there is none.
    std::string sceneOptionName;
    std::optional<Size> size;
    std::string passName = "final";
    std::optional<Backend> backend;
    std::string outputPath;
};

struct PresetCommand {
    PresetOptions presetOptions;
    std::string outputPath;
};

struct ListCommand {
    std::string topic;
    PresetOptions presetOptions;
    std::optional<Size> size;
    bool useJson = false;
    bool useMarkdown = false;
};

struct InfoCommand {
    std::string imagePath;
    ImageLoadOptions loadOptions;
    bool useJson = false;
};

struct CompareCommand {
    std::string firstPath;
    std::string secondPath;
    std::string outputPath;
    bool useJson = false;
};

struct ReportCommand {
    StringList presets = {PresetOptions{}.nameOrPath};
    StringList assignments;
    StringList requirements;
    std::string outputPath;
    std::optional<Size> size;
    std::optional<Backend> backend;
    bool useJson = false;
};

struct ExportCommand {
    PresetOptions presetOptions;
    std::string targetName;
    std::string outputDirectory;
    std::string engineFilePath;
    bool isDryRun = false;
    std::string inputPath;
    ImageLoadOptions loadOptions;
    std::optional<Size> size;
};

struct ImportCommand {
    std::string inputPath;
    std::string godotVersion;
    std::string outputPath;
};

struct MatchCommand {
    std::string inputPath;
    ImageLoadOptions loadOptions;
    std::string referencePath;
    std::string outputPath;
    bool useJson = false;
};

struct BenchCommand {
    std::optional<Size> size;
    std::optional<Backend> backend;
    bool includeAll = false;
    bool includeMethods = false;
    bool includeScenes = false;
    bool includeFiles = false;
    bool includeCommands = false;
    bool includeWindow = false;
    bool useJson = false;
};

struct MethodsCommand {
    std::optional<Size> size;
    std::optional<Backend> backend;
    std::string outputPath;
};

void runCommand(const RenderCommand& command);
void runCommand(const PresetCommand& command);
void runCommand(const ListCommand& command);
void runCommand(const InfoCommand& command);
void runCommand(const CompareCommand& command);
void runCommand(const ReportCommand& command);
void runCommand(const ExportCommand& command);
void runCommand(const ImportCommand& command);
void runCommand(const MatchCommand& command);
void runCommand(const BenchCommand& command);
void runCommand(const MethodsCommand& command);

StringList getListTopics();

}  // namespace bloomlab::cli
