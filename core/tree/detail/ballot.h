#pragma once

#include "core/data/table.h"

#include <vector>

namespace sentei::detail {

/// Gathers trees' predictions for some rows: their mean, or the class with most votes, the first on a tie.
class Ballot {
public:
    /// `classCount` is 0 for regression.
    Ballot(std::size_t rowCount, std::size_t classCount)
        : classCount_(classCount), votes_(rowCount * (classCount > 0 ? classCount : 1)),
          results_(rowCount, gap) {}

    void add(std::size_t row, double prediction) {
        double& result = results_[row];
        if (classCount_ == 0) {
            // A running mean cannot overflow, and is exact where the trees agree.
            const int count = ++votes_[row];
            result = count == 1 ? prediction : result + (prediction / count - result / count);
            return;
        }
        const auto votesFor = [&](double level) -> int& {
            return votes_[row * classCount_ + static_cast<int>(level)];
        };
        const int count = ++votesFor(prediction);
        const int lead = isGap(result) ? count : count - votesFor(result);
        if (lead > 0 || (lead == 0 && prediction < result)) {
            result = prediction;
        }
    }

    /// One prediction for each row.
    void addAll(const std::vector<double>& predictions) {
        for (std::size_t row = 0; row < predictions.size(); ++row) {
            add(row, predictions[row]);
        }
    }

    /// `gap` for a row with no prediction yet.
    const std::vector<double>& results() const { return results_; }

private:
    std::size_t classCount_;
    std::vector<int> votes_;
    std::vector<double> results_;
};

} // namespace sentei::detail
