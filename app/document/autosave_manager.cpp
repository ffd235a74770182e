#include "app/document/autosave_manager.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>
#include <utility>

#include "presets/preset_file.h"
#include "presets/settings/setting_value.h"

namespace bloomlab {

namespace {

FilePath getLockPath(FilePath file) { return file.replace_extension(".lock"); }

Json readAutosave(const FilePath& file) { return Json::parse(readFile(file, mebibyte)); }

/// Clears settings whose file is missing, so one missing file does not prevent recovery of the other edits.
Preset parsePresetClearingMissingFiles(Json presetJson, const FilePath& baseDirectory,
                                       std::set<std::string>& clearedKeys) {
    for (std::error_code errorCode; const Setting& setting : getSettings()) {
        const Json::json_pointer jsonPointer(replaceAll(fmt::format(".{}", setting.key), ".", "/"));
        if (!std::holds_alternative<FileType>(setting.type) || !presetJson.contains(jsonPointer)) continue;
        const std::string file = presetJson.at(jsonPointer);
        if (file.empty() || is_regular_file(baseDirectory / file, errorCode)) continue;
        presetJson.at(jsonPointer) = "";
        clearedKeys.insert(fmt::format("{} ({})", setting.key, FilePath(file).filename().string()));
    }
    return parsePreset(presetJson.dump(), baseDirectory);
}

}  // namespace

std::string AutosaveFile::formatPresetNames() const try {
    StringList names;
    for (const Json& edit : readAutosave(path)) names.push_back(edit.at("name"));
    return fmt::format("{}", fmt::join(names, " and "));
} catch (const std::exception&) {
    return "a preset";
}

void AutosaveFile::removeFiles() const {
    std::error_code errorCode;
    remove(path, errorCode);
    remove(getLockPath(path), errorCode);
}

AutosaveManager::AutosaveManager(const FilePath& configurationDirectory, ComparisonSlots& slots,
                                 std::function<void(FileTask)> submitTask)
    : directory_(configurationDirectory.empty() ? "" : configurationDirectory / "recovery"),
      slots_(slots),
      submitTask_(std::move(submitTask)),
      file_(std::make_shared<AutosaveFile>(directory_ / fmt::format("{:08x}.json", std::random_device{}()))) {
    for (Document& document : slots_.documents) document.addChangeListener([this] { handleDocumentChange(); });
}

void AutosaveManager::handleDocumentChange() {
    if (!isEnabled_) return;
    if (!hasUnsavedEdits()) return submitRemoval();
    isWriteSubmitted_ = true;
    submitTask_(createWriteTask());
}

AutosaveManager::FileTask AutosaveManager::createWriteTask() const {
    struct UnsavedEdit {
        int slotIndex;
        DocumentSource source;
        Preset preset;
    };
    std::vector<UnsavedEdit> unsavedEdits;
    for (int slotIndex = 0; const Document& document : slots_.documents) {
        if (document.isModified()) unsavedEdits.push_back({slotIndex, document.getSource(), document.getPreset()});
        ++slotIndex;
    }
    return [unsavedEdits, directory = directory_, file = file_] {
        runWithErrorContext("Failed to autosave edits to " + directory.string(), [&] {
            create_directories(directory);
            if (!file->lock) file->lock = tryLockFile(getLockPath(file->path));
            Json edits;
            for (const auto& [slotIndex, source, preset] : unsavedEdits) {
                edits.push_back({{"slot", slotIndex},
                                 {"name", source.name},
                                 {"path", source.path.value_or("").string()},
                                 {"saved", Json::parse(formatPreset(source.savedPreset, directory))},
                                 {"edited", Json::parse(formatPreset(preset, directory))}});
            }
            writeFile(file->path, edits.dump(1, ' ', false, Json::error_handler_t::replace));
        });
    };
}

void AutosaveManager::submitRemoval() {
    if (!std::exchange(isWriteSubmitted_, false)) return;
    submitTask_([file = file_] {
        file->removeFiles();
        file->lock.reset();
    });
}

void AutosaveManager::stopAutosave() {
    isEnabled_ = false;
    submitRemoval();
}

std::optional<AutosaveFile> AutosaveManager::findOrphanedAutosave() const {
    std::error_code errorCode;
    for (const auto& entry : std::filesystem::directory_iterator(directory_, errorCode)) {
        if (entry.path().extension() != ".json") continue;
        if (const FileLock lock = tryLockFile(getLockPath(entry.path()))) return AutosaveFile{entry.path(), lock};
    }
    return std::nullopt;
}

StringList AutosaveManager::recoverEdits(const AutosaveFile& orphanedFile) {
    std::set<std::string> clearedKeys;
    runWithErrorContext(orphanedFile.path.string(), [&] {
        const Json edits = readAutosave(orphanedFile.path);
        for (const Json& edit : edits) {
            const auto parsePresetField = [&](const char* key) {
                return parsePresetClearingMissingFiles(edit.at(key), directory_, clearedKeys);
            };
            const FilePath path = edit.at("path").get<std::string>();
            slots_.documents.at(edit.at("slot"))
                .openSource(
                    {edit.at("name"), path.empty() ? std::nullopt : std::optional(path), parsePresetField("saved")},
                    parsePresetField("edited"));
        }
        slots_.activeIndex = edits.at(0).at("slot");
    });
    // The write is part of the same task, so that `orphanedFile` is kept if the write fails.
    submitTask_([writeEdits = hasUnsavedEdits() ? createWriteTask() : FileTask(), orphanedFile] {
        if (writeEdits) writeEdits();
        orphanedFile.removeFiles();
    });
    return {clearedKeys.begin(), clearedKeys.end()};
}

}  // namespace bloomlab
