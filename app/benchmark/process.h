#pragma once

#include <cstddef>

#include "presets/common/string_utils.h"

// Process services that only the benchmarks need. They require Linux.
namespace bloomlab {

std::size_t getResidentBytes();

/// Runs this executable with `arguments`, discards its output and waits for it. Throws an Error if it fails.
void runSelfAsSubprocess(StringList arguments);

}  // namespace bloomlab
