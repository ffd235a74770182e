#include "app/benchmark/process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "presets/common/error.h"

namespace bloomlab {

std::size_t getResidentBytes() {
    std::size_t mappedPages = 0;
    std::size_t residentPages = 0;
    std::ifstream("/proc/self/statm") >> mappedPages >> residentPages;
    return residentPages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

void runSelfAsSubprocess(StringList arguments) {
    std::string executablePath = std::filesystem::read_symlink("/proc/self/exe");
    std::vector<char*> argv = {executablePath.data()};
    for (std::string& argument : arguments) argv.push_back(argument.data());
    argv.push_back(nullptr);

    posix_spawn_file_actions_t fileActions;
    posix_spawn_file_actions_init(&fileActions);
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&fileActions, descriptor, "/dev/null", O_WRONLY, 0);
    pid_t childPid = 0;
    int status = posix_spawn(&childPid, executablePath.c_str(), &fileActions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&fileActions);
    if (status == 0) waitpid(childPid, &status, 0);
    if (status != 0) throw Error("subprocess 'bloomlab {}' failed", fmt::join(arguments, " "));
}

}  // namespace bloomlab
