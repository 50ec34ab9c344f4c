#pragma once

#include "app/labs/kit/context.h"

#include <chrono>

namespace sentei::labs {

/// Paces a simulation's unfinished frames: the first in time for the next screen refresh, the next few
/// quickly, while the picture still changes much, and then ten a second.
class PartialFrames {
public:
    explicit PartialFrames(const Context& context) : context_(context) {}

    /// Publishes `frameSoFar()` if one is due, unless the rest of the work would take hardly longer.
    void offer(int reached, int total, const std::function<Frame()>& frameSoFar);

private:
    using Clock = std::chrono::steady_clock;

    const Context& context_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point due_ = start_ + std::chrono::milliseconds(1);
    std::chrono::milliseconds pause_{12};
};

} // namespace sentei::labs
