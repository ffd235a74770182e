// Only this file includes CLI11, which is slow to compile.
#include "app/cli/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <cstdio>
#include <memory>

#include "app/cli/commands.h"

namespace bloomlab::cli {

namespace {

constexpr int failureStatus = 1;
constexpr int usageErrorStatus = 2;

std::string validateFileName(const std::string& text) { return text.empty() ? "the file name is empty" : ""; }

CLI::Option* requireChoice(CLI::Option* option, const StringList& choices) {
    return option->check(CLI::IsMember(choices));
}

/// Adds options to one subcommand. It is not a template and takes `const char*`, which keeps this unit's code small.
class Subcommand {
public:
    Subcommand(CLI::App& program, const char* name, const char* summary, const char* footer)
        : app_(*program.add_subcommand(name, summary)->footer(std::string(footer))) {}

    /// Returns the options that `runCommand` receives after parsing.
    template <class Command>
    Command& createOptions() {
        const auto options = std::make_shared<Command>();
        app_.callback([options] { runCommand(*options); });
        return *options;
    }

    /// `typeName` replaces CLI11's name for `Value` in the help text.
    template <class Value>
    CLI::Option* addOption(const char* name, Value& value, const char* help, const char* typeName = nullptr) {
        CLI::Option* option = app_.add_option(name, value, help);
        return typeName ? option->type_name(typeName) : option;
    }

    CLI::Option* addFlag(const char* name, bool& value, const char* help) { return app_.add_flag(name, value, help); }

    CLI::Option* addParsedOption(const char* name, const std::function<void(const std::string&)>& parseValue,
                                 const char* help) {
        return app_.add_option_function(name, parseValue, help);
    }

    template <class Paths>
    CLI::Option* addFileOption(const char* name, Paths& paths, const char* help) {
        return addOption(name, paths, help, "FILE")->check(validateFileName);
    }

    void addPresetOptions(PresetOptions& options) {
        addOption("--preset", options.nameOrPath, "A built-in preset (see 'list presets') or a preset file",
                  "NAME|FILE")
            ->capture_default_str();
        addSetOption(options.assignments);
    }

    /// Each occurrence of the option appends one argument to `values`.
    CLI::Option* addRepeatableOption(const char* name, StringList& values, const char* help, const char* typeName) {
        return addOption(name, values, help, typeName)->allow_extra_args(false);
    }

    void addSetOption(StringList& assignments) {
        addRepeatableOption("--set", assignments, "Override one setting (see 'list settings'); may be repeated",
                            "KEY=VALUE");
    }

    void addSizeOption(std::optional<Size>& size, const char* help) {
        const auto parseValue = [&size](const std::string& text) {
            size = runWithOptionContext("--size", [&] { return parseSize(text); });
        };
        addParsedOption("--size", parseValue, help)->type_name("WxH");
    }

    void addBackendOption(std::optional<Backend>& backend) {
        const auto parseValue = [&backend](const std::string& name) {
            if (name != "auto") backend = name == "compute" ? Backend::Compute : Backend::Fragment;
        };
        requireChoice(
            addParsedOption("--backend", parseValue, "The pass backend; auto selects the faster one for this GPU"),
            {"auto", "fragment", "compute"});
    }

    /// Adds the load options for the image given by `inputOption`.
    void addImageLoadOptions(ImageLoadOptions& options, CLI::Option* inputOption) {
        const auto parseTransferFunction = [&options](const std::string& name) {
            options.transferFunction =
                name == "srgb" ? ImageLoadOptions::TransferFunction::Srgb : ImageLoadOptions::TransferFunction::Linear;
        };
        addOption("--layer", options.layerName, "The layer or part of an EXR; 'info' lists them", "NAME")
            ->needs(inputOption);
        addFlag("--flip", options.flipY, "Flip the image vertically")->needs(inputOption);
        addParsedOption("--values", parseTransferFunction,
                        "Input color space; default: srgb for PNG and JPEG, else linear")
            ->transform(CLI::IsMember(StringList{"linear", "srgb"}, CLI::ignore_case))
            ->needs(inputOption);
    }

    void addJsonFlag(bool& useJson) { addFlag("--json", useJson, "Print JSON"); }

private:
    CLI::App& app_;
};

void addSceneOptions(Subcommand& command, RenderCommand& renderOptions) {
    SceneOptions& options = renderOptions.sceneOptions;
    const auto parseBufferFormat = [&options](const std::string& name) {
        options.bufferFormat = name == "hdr" ? PixelFormat::Rgba16f : PixelFormat::Rgba8;
    };
    const auto parseFilter = [&options](const std::string& name) {
        using enum gl::TextureFilter;
        options.sampling.filter = name == "bilinear" ? Bilinear : Trilinear;
        if (name == "nearest") options.sampling.filter = Nearest;
    };
    for (CLI::Option* option : {
             command.addOption("--time", renderOptions.timeSeconds, "The scene time", "SECONDS")->capture_default_str(),
             command.addOption("--seed", renderOptions.seed, "The scene's random seed")
                 ->check(CLI::Range(0, SceneRenderParameters::maxSeed))
                 ->capture_default_str(),
             command
                 .addOption("--camera", renderOptions.cameraValues,
                            "The camera pose in degrees and meters, as displayed in the window",
                            "YAW,PITCH,DISTANCE[,X,Y,Z]")
                 ->delimiter(',')
                 ->expected(3, 6),
             command
                 .addOption("--click", renderOptions.clicks,
                            "Trigger an explosion; X and Y are 0 to 1 from the top left; may be repeated")
                 ->type_name("SECONDS,X,Y")
                 ->delimiter(','),
             command.addRepeatableOption("--hide", renderOptions.hiddenLayers, "Scene layers to hide", "LAYER,...")
                 ->delimiter(','),
             requireChoice(command.addParsedOption("--buffer", parseBufferFormat,
                                                   "The scene's color buffer format; the default is hdr"),
                           {"8-bit", "hdr"}),
             command
                 .addOption("--msaa", renderOptions.sampleCount,
                            "Samples per pixel; the default is 4, or 1 in blast and city")
                 ->check(CLI::IsMember({1, 2, 4, 8})),
             requireChoice(
                 command.addParsedOption("--filtering", parseFilter, "The texture filter; the default is trilinear"),
                 {"bilinear", "nearest", "trilinear"}),
             command
                 .addOption("--anisotropy", options.sampling.anisotropy,
                            "The maximum anisotropy of trilinear filtering")
                 ->check(CLI::IsMember({1, 2, 4, 8, 16}))
                 ->capture_default_str(),
             command.addOption("--lod-bias", options.sampling.lodBias, "The texture LOD bias in mip levels")
                 ->capture_default_str(),
             command.addOption("--shards", options.shardCount, "The maximum shard count per explosion")
                 ->check(CLI::Range(1, SceneOptions::maxShardCount))
                 ->capture_default_str(),
         }) {
        option->group("Scene options")->each([&renderOptions, name = option->get_name()](const std::string& /*value*/) {
            renderOptions.sceneOptionName = name;
        });
    }
}

void addRenderCommand(CLI::App& program) {
    Subcommand command(program, "render", "Render a scene or an image with a preset",
                       "Examples:\n"
                       "  bloomlab render --time 2 -o blast.png\n"
                       "  bloomlab render --input capture.exr --preset dusk.json --set exposure=-1 -o dusk.png\n"
                       "  bloomlab render --input capture.exr --pass glow -o glow.exr\n"
                       "  bloomlab render --input shots/*.exr -o 'graded/{name}.png'\n"
                       "  bloomlab render --scene city --frames 0-119 --fps 60 -o city_####.png");
    auto& options = command.createOptions<RenderCommand>();
    command.addPresetOptions(options.presetOptions);
    CLI::Option* inputOption = command.addFileOption(
        "--input", options.inputPaths, "EXR, Radiance HDR, PNG or JPEG images, an image directory, or a glTF model");
    command.addImageLoadOptions(options.loadOptions, inputOption);
    command
        .addFlag("--alpha", options.shouldKeepAlpha,
                 "Keep the image's alpha: premultiplied in an EXR, and straight in a PNG")
        ->needs(inputOption);
    command.addOption("--scene", options.scene, "A built-in scene (see 'list scenes'), or a glTF model", "NAME|FILE")
        ->capture_default_str()
        ->excludes(inputOption);
    CLI::Option* framesOption =
        command.addOption("--frames", options.frameRange,
                          "Render these frames of the scene, or of an input such as shot_####.exr", "FIRST-LAST");
    command.addOption("--fps", options.framesPerSecond, "The frame rate; frame n is at --time + n / fps")
        ->capture_default_str()
        ->needs(framesOption);
    addSceneOptions(command, options);
    command.addSizeOption(options.size, "The output size; the default is an image's native size, or 1920x1080");
    command.addOption("--pass", options.passName, "scene, glow, hdr, final, or another from 'list passes'", "NAME")
        ->capture_default_str();
    command.addBackendOption(options.backend);
    command
        .addFileOption(
            "-o,--output", options.outputPath,
            "A .png of display values, or an .exr of linear 32-bit floats. In a batch, #### or %04d is the index "
            "and {name} the input's name")
        ->required();
}

void addPresetCommand(CLI::App& program) {
    Subcommand command(program, "preset", "Validate a preset and write all its settings",
                       "Example:\n  bloomlab preset --preset neon --set bloom.levels=5 -o mine.json");
    auto& options = command.createOptions<PresetCommand>();
    command.addPresetOptions(options.presetOptions);
    command.addFileOption("-o,--output", options.outputPath, "The output file; the default is standard output");
}

void addListCommand(CLI::App& program) {
    Subcommand command(program, "list", "List presets, settings, scenes, passes or export targets",
                       "'list settings --json' is the JSON Schema of a preset.\n\n"
                       "Example:\n  bloomlab list passes --set bloom.filter.shape=hexagon");
    auto& options = command.createOptions<ListCommand>();
    requireChoice(command.addOption("topic", options.topic, "The category to list")->required(), getListTopics());
    command.addPresetOptions(options.presetOptions);
    command.addSizeOption(options.size, "The frame size for 'list passes'; the default is 1920x1080");
    command.addJsonFlag(options.useJson);
    command.addFlag("--markdown", options.useMarkdown, "Print Markdown")->excludes("--json");
}

void addInfoCommand(CLI::App& program) {
    Subcommand command(
        program, "info", "Print an image's size, mean, range and non-finite values",
        "Values are linear Rec.709, as passed to the renderer. The mean and the range cover finite values.");
    auto& options = command.createOptions<InfoCommand>();
    command.addImageLoadOptions(
        options.loadOptions,
        command.addFileOption("image", options.imagePath, "An EXR, Radiance HDR, PNG or JPEG image")->required());
    command.addJsonFlag(options.useJson);
}

void addCompareCommand(CLI::App& program) {
    Subcommand command(
        program, "compare", "Measure the difference between two images of equal size",
        "Differences are in 8-bit sRGB code values (steps in JSON). The exit status is 0 for any difference.");
    auto& options = command.createOptions<CompareCommand>();
    command.addFileOption("first", options.firstPath, "The first image")->required();
    command.addFileOption("second", options.secondPath, "The second image")->required();
    command.addFileOption("-o,--output", options.outputPath, "Write the absolute difference as a .png or an .exr");
    command.addJsonFlag(options.useJson);
}

void addReportCommand(CLI::App& program) {
    Subcommand command(program, "report", "Measure and rate a preset's quality and cost",
                       "Examples:\n  bloomlab report --preset dusk.json --require 'flicker<0.03'\n  "
                       "bloomlab report --preset default --preset dual -o page.html");
    auto& options = command.createOptions<ReportCommand>();
    command.addRepeatableOption("--preset", options.presets,
                                "A built-in preset or a preset file; repeat to compare two", "NAME|FILE");
    command.addSetOption(options.assignments);
    command.addRepeatableOption("--require", options.requirements,
                                "Exit with status 1 if this condition fails; may be repeated", "METRIC<NUMBER");
    command.addFileOption("-o,--output", options.outputPath,
                          "Also write a self-contained .html report, with plots and images");
    command.addSizeOption(options.size, "The frame size; the default is 1920x1080");
    command.addBackendOption(options.backend);
    command.addJsonFlag(options.useJson);
}

void addExportCommand(CLI::App& program) {
    Subcommand command(program, "export", "Export a preset as code or data for a game",
                       "Example:\n  bloomlab export --preset neon --target threejs-pass -o game/neon");
    auto& options = command.createOptions<ExportCommand>();
    command.addPresetOptions(options.presetOptions);
    command.addOption("--target", options.targetName, "An export target from 'list targets'", "NAME")->required();
    command
        .addFileOption("-o,--output", options.outputDirectory,
                       "The directory for one export, created if needed. User files in it are never overwritten.")
        ->type_name("DIRECTORY");
    command.addFileOption("--into", options.engineFilePath,
                          "Update only the bloom and tonemap keys of this Godot or Unity file");
    command.addFlag("--dry-run", options.isDryRun, "List the keys and files that would change, and write nothing");
    command.addImageLoadOptions(
        options.loadOptions,
        command.addFileOption("--input", options.inputPath,
                              "The HDR image to fit an engine's settings on; the default is four test scenes"));
    command.addSizeOption(options.size, "The game's resolution, for a fit; the default is 1920x1080");
}

void addImportCommand(CLI::App& program) {
    Subcommand command(program, "import", "Convert an engine's bloom settings to a preset",
                       "Example:\n  bloomlab import world.tres -o world.json");
    auto& options = command.createOptions<ImportCommand>();
    command
        .addFileOption("file", options.inputPath,
                       "A Godot .tres or .tscn, a URP volume profile, or JSON with engine and settings")
        ->required();
    requireChoice(
        command.addOption("--godot", options.godotVersion, "The version of a Godot 4 file, which does not record it"),
        {"4.0", "4.1", "4.2", "4.3", "4.4", "4.5", "4.6", "4.7", "4.8", "4.9"});
    command.addFileOption("-o,--output", options.outputPath, "The output preset file")->required();
}

void addMatchCommand(CLI::App& program) {
    Subcommand command(program, "match", "Fit a preset that maps an HDR capture to a reference screenshot",
                       "Example:\n  bloomlab match --input frame.exr --reference frame.png -o preset.json");
    auto& options = command.createOptions<MatchCommand>();
    command.addImageLoadOptions(
        options.loadOptions,
        command.addFileOption("--input", options.inputPath, "The linear HDR scene image")->required());
    command.addFileOption("--reference", options.referencePath, "The engine's screenshot of the same frame")
        ->required();
    command.addFileOption("-o,--output", options.outputPath, "The output preset file")->required();
    command.addJsonFlag(options.useJson);
}

void addBenchCommand(CLI::App& program) {
    Subcommand command(
        program, "bench", "Benchmark the bloom on this GPU",
        "Compares both quality levels of the default bloom with two baseline pyramids. A row's added cost is the time\n"
        "of a frame's post-processing, minus that of tonemapping alone. The flags select other benchmarks.");
    auto& options = command.createOptions<BenchCommand>();
    command.addSizeOption(options.size,
                          "The frame size; the default is 1920x1080; with a flag, 1003x563 and 2733x1537");
    command.addBackendOption(options.backend);
    command.addFlag("--all", options.includeAll, "The baseline comparison and all benchmarks below");
    command.addFlag("--methods", options.includeMethods, "Every method, shape, format and lens effect");
    command.addFlag("--scenes", options.includeScenes, "The scenes, mesh cutting and shards");
    command.addFlag("--files", options.includeFiles, "Loading and saving each format, and switching presets");
    command.addFlag("--commands", options.includeCommands, "Each command, export and fit, including startup");
    command.addFlag("--window", options.includeWindow, "The window's latency, stalls and memory usage");
    command.addJsonFlag(options.useJson);
}

void addMethodsCommand(CLI::App& program) {
    Subcommand command(program, "methods", "Write a Markdown comparison of all bloom methods",
                       "Example:\n  bloomlab methods -o docs/methods.md");
    auto& options = command.createOptions<MethodsCommand>();
    command.addSizeOption(options.size, "The frame size; the default is 1920x1080");
    command.addBackendOption(options.backend);
    command.addFileOption("-o,--output", options.outputPath, "A .md file; its image is written next to it as a .png")
        ->required();
}

/// If `firstArgument` has no extension or directory and does not exist, it is most likely a misspelled command.
void rejectMisspelledCommand(CLI::App& program, const FilePath& firstArgument) {
    if (firstArgument.has_extension() || firstArgument.has_parent_path() || exists(firstArgument)) return;
    StringList commandNames;
    for (const CLI::App* command : program.get_subcommands({})) commandNames.push_back(command->get_name());
    throw UsageError("{} is neither a command nor a file; {}", firstArgument.string(),
                     formatSuggestion(firstArgument.string(), commandNames));
}

void rejectMisspelledOption(const CLI::App& command) {
    StringList optionNames;
    for (const CLI::Option* option : command.get_options()) optionNames.push_back(option->get_name());
    for (const std::string& argument : command.remaining()) {
        const std::string closestOption = findClosestName(splitString(argument, '=').front(), optionNames);
        if (argument.starts_with("--") && !closestOption.empty())
            throw UsageError("{} is not an option; did you mean {}?", argument, closestOption);
        if (std::error_code errorCode;
            is_regular_file(FilePath(argument), errorCode) && std::ranges::contains(optionNames, "--input"))
            throw UsageError("unexpected argument {}; did you mean --input {}?", argument, argument);
    }
}

int parseAndRun(int argc, const char* const* argv, WindowEntryPoint runWindow) {
    CLI::App program("A workbench for tuning bloom and tonemapping. With no command it opens the window.", "bloomlab");
    program.set_version_flag("--version", "bloomlab " BLOOMLAB_VERSION);
    program.require_subcommand(0, 1);
    StringList files;
    CLI::Option* filesOption =
        program
            .add_option("files", files, "One or two presets, and an image, an image sequence directory or a glTF model")
            ->type_name("FILE");
    std::string shaderDirectory;
    CLI::Option* shadersOption =
        program
            .add_option("--shaders", shaderDirectory,
                        "Load the window's shaders from this directory, and reload them on change")
            ->type_name("DIRECTORY");
    for (const auto addCommand :
         {addRenderCommand, addPresetCommand, addListCommand, addInfoCommand, addCompareCommand, addReportCommand,
          addExportCommand, addImportCommand, addMatchCommand, addBenchCommand, addMethodsCommand})
        addCommand(program);
    for (CLI::App* command : program.get_subcommands({})) command->excludes(filesOption)->excludes(shadersOption);
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (!files.empty()) rejectMisspelledCommand(program, files.front());
        for (const CLI::App* command : program.get_subcommands()) rejectMisspelledOption(*command);
        return program.exit(error) == 0 ? 0 : usageErrorStatus;
    }
    if (program.get_subcommands().empty()) {
        if (!files.empty()) rejectMisspelledCommand(program, files.front());
        runWindow(files, shaderDirectory);
    }
    if (std::fflush(stdout) != 0) throw Error("cannot write to standard output");
    return 0;
}

}  // namespace

int runCommandLine(int argc, const char* const* argv, WindowEntryPoint runWindow) {
    try {
        return parseAndRun(argc, argv, runWindow);
    } catch (const std::exception& error) {
        const bool isOutOfMemory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
        fmt::print(stderr, "bloomlab: {}\n", isOutOfMemory ? "out of memory" : error.what());
        return dynamic_cast<const UsageError*>(&error) ? usageErrorStatus : failureStatus;
    }
}

}  // namespace bloomlab::cli
