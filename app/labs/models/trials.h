#pragma once

#include "app/labs/kit/partial_frames.h"
#include "core/data/cancelled.h"

#include <span>

namespace sentei::labs {

/// The frame that `show` makes of trials 0 … `count` − 1, where `run(i)` depends only on i and on the scene's
/// values of `ids`. Partial frames are published on the way. Finished trials are kept, even by a cancelled
/// run, so a change to any other parameter repeats none of them.
template <typename Run, typename Show>
Frame frameOfTrials(const Scene& scene, Context& context, const QStringList& ids, int count, Run run,
                    Show show) {
    using Trial = std::invoke_result_t<Run, int>;
    const auto kept = context.remember(
        scene, ids, [](const Scene&, Context&) { return std::make_unique<std::vector<Trial>>(); });
    std::vector<Trial>& trials = **kept;
    for (PartialFrames partial(context); std::ssize(trials) < count;) {
        throwIfStopped(context.stop);
        trials.push_back(run(static_cast<int>(trials.size())));
        partial.offer(static_cast<int>(trials.size()), count,
                      [&] { return show(std::span<const Trial>(trials)); });
    }
    return show(std::span<const Trial>(trials).first(count));
}

} // namespace sentei::labs
