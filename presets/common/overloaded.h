#pragma once

namespace bloomlab {

/// An overload set for std::visit.
template <class... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};

}  // namespace bloomlab
