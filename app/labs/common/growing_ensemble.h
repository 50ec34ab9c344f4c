#pragma once

#include "app/labs/common/table_choice.h"
#include "app/labs/kit/context.h"
#include "core/data/parallel_for.h"

#include <algorithm>

namespace sentei::labs {

/// A forest or a boosted model, as state for `Context::lasting`. Tree i is the same whenever it is grown, so
/// a frame that reads only the trees that it asked for does not depend on how many there are.
template <typename Model>
class GrowingEnsemble {
public:
    template <typename ModelOptions>
    GrowingEnsemble(std::shared_ptr<const SplitSample> data, const ModelOptions& options,
                    const std::stop_token& stop)
        : data_(std::move(data)), model_(data_->train, options, stop) {}

    /// With the test errors, which on few rows cost more than the trees do.
    void growTo(int size, const std::stop_token& stop) {
        model_.growTo(size, stop);
        model_.extendErrors(testErrors_, data_->test, stop);
    }
    int size() const { return model_.size(); }
    const Model& model() const { return model_; }

    /// The first `count` of the model's `errors`.
    std::vector<double> trainErrors(int count, const std::stop_token& stop) {
        return firstErrors(data_->train, trainErrors_, count, stop);
    }
    std::vector<double> testErrors(int count, const std::stop_token& stop) {
        return firstErrors(data_->test, testErrors_, count, stop);
    }

private:
    std::vector<double> firstErrors(const Sample& sample, Model::RunningErrors& known, int count,
                                    const std::stop_token& stop) {
        if (std::ssize(known.errors) < count) {
            model_.extendErrors(known, sample, stop);
        }
        return {known.errors.begin(), known.errors.begin() + count};
    }

    std::shared_ptr<const SplitSample> data_;
    Model model_;
    Model::RunningErrors trainErrors_;
    Model::RunningErrors testErrors_;
};

/// The work of growing each of the ensembles to `size`. `draw` is given the size that they have all reached.
template <typename Ensemble>
SlowWork growthOf(const std::vector<std::shared_ptr<Ensemble>>& ensembles, int size,
                  const std::stop_token& stop, const std::function<Frame(int)>& draw) {
    // Two threads must not grow the same one.
    std::vector distinct = ensembles;
    std::ranges::sort(distinct);
    distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
    return {.firstStep = 2,
            .lastStep = size,
            .stepsTaken = std::ranges::min(ensembles, {}, &Ensemble::size)->size(),
            .advanceTo =
                [distinct, stop](int step) {
                    parallelFor(static_cast<int>(distinct.size()),
                                [&](int index) { distinct[index]->growTo(step, stop); });
                },
            .draw = draw};
}

} // namespace sentei::labs
