#pragma once

#include "app/labs/kit/context.h"

#include <QDeadlineTimer>

namespace sentei::labs {

/// Paces a simulation's unfinished frames: the first within a screen refresh, then ten a second.
class PartialFrames {
public:
    explicit PartialFrames(const Context& context) : context_(context) {}

    /// Publishes `frameSoFar()` if one is due, and work is left.
    void offer(int reached, int total, const std::function<Frame()>& frameSoFar) {
        if (reached < total && due_.hasExpired()) {
            context_.publish(frameSoFar(), static_cast<double>(reached) / total);
            due_.setRemainingTime(laterPauseMs, Qt::PreciseTimer);
        }
    }

private:
    static constexpr int firstPauseMs = 5;
    static constexpr int laterPauseMs = 100;

    const Context& context_;
    QDeadlineTimer due_{firstPauseMs, Qt::PreciseTimer};
};

} // namespace sentei::labs
