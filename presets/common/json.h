#pragma once

#include <nlohmann/json_fwd.hpp>

namespace bloomlab {

/// Object members keep their insertion order.
using Json = nlohmann::ordered_json;

}  // namespace bloomlab
