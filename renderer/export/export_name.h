#pragma once

#include "presets/common/string_utils.h"

namespace bloomlab {

/// Returns the lower-case runs of ASCII letters and digits in `name`, which are valid in any language and file system.
StringList splitIdentifierWords(std::string_view name);

/// Joins splitIdentifierWords(name) with spaces. Appends a checksum if `name` has non-Latin letters, to keep
/// identifiers distinct.
std::string createIdentifier(const std::string& name);

/// Returns a form of `name` that is invariant under Unicode composition of Latin letters and under a JSON round trip.
std::string normalizeName(const std::string& name);

}  // namespace bloomlab
