#pragma once

#include <cstdlib>

namespace sentei {

/// libFuzzer keeps the input that breaks a promise.
inline void require(bool promise) {
    if (!promise) {
        std::abort();
    }
}

} // namespace sentei
