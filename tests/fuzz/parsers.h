#pragma once

#include <string>

namespace bloomlab::test {

/// Runs each of the project's parsers on `bytes`, and returns the number that accept it. Exceptions other than Error
/// propagate.
int runAllParsers(const std::string& bytes);

}  // namespace bloomlab::test
