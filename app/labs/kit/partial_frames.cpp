#include "app/labs/kit/partial_frames.h"

#include <algorithm>

namespace sentei::labs {

void PartialFrames::offer(int reached, int total, const std::function<Frame()>& frameSoFar) {
    constexpr std::chrono::milliseconds shortRest(2);
    constexpr std::chrono::milliseconds longestPause(100);
    const Clock::time_point now = Clock::now();
    if (now < due_ || (now - start_) * (total - reached) <= shortRest * reached) {
        return;
    }
    context_.publish(frameSoFar(), static_cast<double>(reached) / total);
    due_ = Clock::now() + pause_;
    pause_ = std::min(2 * pause_, longestPause);
}

} // namespace sentei::labs
