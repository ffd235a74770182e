#pragma once

#include <map>

#include "app/workbench/document_manager.h"

namespace bloomlab {

/// Reloads presets, their referenced files and shaders when they change on disk. It compares file versions, so it also
/// detects a save by atomic rename.
class FileWatcher {
public:
    /// `shaderDirectory` may be empty. Throws an Error if it is set and contains no shader.
    FileWatcher(DocumentManager& documents, DialogQueue& dialogs, NotificationQueue& notifications,
                ShaderReloader& shaderReloader, FilePath shaderDirectory);

    /// Returns whether a shader has changed.
    bool pollChanges();

private:
    using FileVersionMap = std::map<FilePath, FileVersion>;

    void pollPreset(Document& document);
    void handlePresetChange(Document& document, const DocumentSource& reloadedSource);
    void pollReferencedFiles();
    bool pollShaders();

    DocumentManager& documents_;
    DialogQueue& dialogs_;
    NotificationQueue& notifications_;
    ShaderReloader& shaderReloader_;
    FilePath shaderDirectory_;
    FileVersionMap shaderVersions_;
    FileVersionMap referencedFileVersions_;
};

}  // namespace bloomlab
