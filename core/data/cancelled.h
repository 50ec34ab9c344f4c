#pragma once

#include <exception>
#include <stop_token>

namespace sentei {

/// Thrown out of a long computation whose stop token was set.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

} // namespace sentei
