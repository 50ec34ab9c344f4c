#pragma once

#include "app/labs/kit/context.h"
#include "core/data/cancelled.h"
#include "core/data/parallel_for.h"

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

namespace sentei::labs {

/// The results of `Function(inputs..., index, stop)` for the indices 0, 1, …, as far as they have been run.
/// It is state for `Context::lasting`, so that a change to any other parameter repeats none of them.
template <auto Function>
class Trials {
public:
    using Result = decltype(std::function(Function))::result_type;

    template <typename... Inputs>
        requires std::invocable<decltype(Function), const Inputs&..., int, const std::stop_token&>
    explicit Trials(const Inputs&... inputs)
        : run_([inputs...](int index, const std::stop_token& stop) {
              return Function(inputs..., index, stop);
          }) {}

    /// Runs those that are lacking side by side.
    void runTo(int count, const std::stop_token& stop) {
        const int known = done();
        std::vector<Result> more(std::max(count - known, 0));
        parallelFor(static_cast<int>(more.size()), [&](int index) {
            throwIfStopped(stop);
            more[index] = run_(known + index, stop);
        });
        std::ranges::move(more, std::back_inserter(results_));
    }

    /// The slow work of running `count` of them, where `draw` gives the frame of the first so many.
    SlowWork work(int count, const std::stop_token& stop, const std::function<Frame(int)>& draw) {
        return {.lastStep = count,
                .stepsTaken = done(),
                .advanceTo = [this, stop](int step) { runTo(step, stop); },
                .draw = draw};
    }

    int done() const { return static_cast<int>(results_.size()); }
    std::span<const Result> first(int count) const { return std::span(results_).first(count); }

private:
    std::function<Result(int, const std::stop_token&)> run_;
    std::vector<Result> results_;
};

} // namespace sentei::labs
