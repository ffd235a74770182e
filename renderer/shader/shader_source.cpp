#include "renderer/shader/shader_source.h"

#include <algorithm>
#include <charconv>

#include "presets/common/error.h"

namespace bloomlab {

ShaderSource::ShaderSource(const ShaderLibrary& library, int glslVersion, const Defines& defines,
                           const StringList& files)
    : text_(fmt::format("#version {} core\n", glslVersion)),
      includedFiles_{"<defines>"},
      lineOrigins_(defines.size() + 1) {
    for (const auto& [name, value] : defines) text_ += fmt::format("#define {} {}\n", name, value);
    for (const std::string& file : files) appendFile(file, defines, library);
}

void ShaderSource::appendFile(const std::string& file, const Defines& defines, const ShaderLibrary& library) {
    if (std::ranges::contains(includedFiles_, file)) return;
    const std::size_t fileIndex = includedFiles_.size();
    includedFiles_.push_back(file);
    int lineNumber = 0;
    for (const std::string& line : splitString(library.getFileText(file), '\n')) {
        ++lineNumber;
        if (!line.starts_with("#include ")) {
            text_ += line + '\n';
            lineOrigins_.emplace_back(fileIndex, lineNumber);
            continue;
        }
        const std::string includeName(trimString(splitString(line, ' ').at(1), " \t\r\""));
        runWithErrorContext(fmt::format("{}:{}", file, lineNumber), [&] {
            appendFile(defines.contains(includeName) ? defines.at(includeName) : includeName, defines, library);
        });
    }
}

std::string ShaderSource::remapInfoLog(const std::string& infoLog) const {
    std::string remappedLog;
    for (std::string line : splitString(infoLog, '\n')) {
        // The location format is "0:12(3):" on Mesa, "0(12) :" on NVIDIA, and "ERROR: 0:12:" on other drivers.
        const std::string location =
            line.substr(std::min(line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ: "), line.size()));
        const std::size_t locationEnd = location.find(':', 2);
        if (std::size_t textLineNumber = 0;
            (location.starts_with("0:") || location.starts_with("0(")) && locationEnd != std::string::npos &&
            std::from_chars(&location[2], &location[locationEnd], textLineNumber).ec == std::errc{}) {
            const auto [fileIndex, lineNumber] =
                lineOrigins_[std::clamp<std::size_t>(textLineNumber, 1, lineOrigins_.size()) - 1];
            line = fmt::format("{}:{}{}", includedFiles_[fileIndex], lineNumber, location.substr(locationEnd));
        }
        remappedLog += line + '\n';
    }
    return std::string(trimString(remappedLog));
}

}  // namespace bloomlab
