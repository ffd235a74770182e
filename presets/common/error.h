#pragma once

#include <fmt/core.h>

#include <expected>
#include <stdexcept>
#include <string>
#include <utility>

namespace bloomlab {

/// An exception with a user-facing message.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// The result of an operation whose failure is routine.
template <class Value>
using Expected = std::expected<Value, Error>;

template <class Value>
Value getValueOrThrow(Expected<Value> result) {
    if (!result) throw Error(std::move(result).error());
    return *std::move(result);
}

/// Calls `function`, and rethrows any exception as an Error prefixed with `context`, which is usually a file path.
template <class Function>
auto runWithErrorContext(const std::string& context, Function&& function) {
    try {
        return function();
    } catch (const std::bad_alloc&) {
        throw Error("{}: out of memory", context);
    } catch (const std::exception& error) {
        throw Error("{}: {}", context, error.what());
    }
}

}  // namespace bloomlab
