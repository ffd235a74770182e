#include <sys/file.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "app/system/system.h"

namespace bloomlab {

namespace {

std::filesystem::path getEnvironmentDirectory(const char* variableName) {
    const char* value = std::getenv(variableName);
    return value && *value == '/' ? value : "";
}

}  // namespace

std::filesystem::path getHomeDirectory() { return getEnvironmentDirectory("HOME"); }

std::filesystem::path getUserConfigurationDirectory() {
    if (const auto configHome = getEnvironmentDirectory("XDG_CONFIG_HOME"); !configHome.empty())
        return configHome / "bloomlab";
    return getHomeDirectory().empty() ? "" : getHomeDirectory() / ".config/bloomlab";
}

bool isStderrTerminal() { return isatty(STDERR_FILENO) != 0; }

FileLock tryLockFile(const std::filesystem::path& path) {
    std::FILE* file = std::fopen(path.c_str(), "ae");
    if (!file) return nullptr;
    const FileLock lock(file, [](std::FILE* lockedFile) { std::fclose(lockedFile); });
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 ? lock : nullptr;
}

}  // namespace bloomlab
