#pragma once

#include "core/tree/averaging.h"
#include "core/tree/forest.h"

#include <stop_token>
#include <vector>

namespace sentei {

/// Forests on fresh training sets from the model of ESL's figure 15.9.
class ForestSimulation {
public:
    static constexpr int featureCount = 50;
    static constexpr int rowCount = 100;

    /// With no m in the options, the members are not trees but bootstrapped means of the features.
    ForestSimulation(const ForestOptions& options, int members);

    /// Throws `Cancelled` once `stop` is requested, and keeps the sets that are done.
    void runTo(int trainingSets, const std::stop_token& stop);
    int trainingSets() const { return static_cast<int>(spreads_.size()) - 1; }
    /// Over the first so many training sets.
    const AveragingSpread& spread(int trainingSets) const { return spreads_.at(trainingSets); }
    int columnsPerSplit() const { return options_.columnsPerSplit.value_or(0); }

private:
    Sample draw(int replicate) const;

    ForestOptions options_;
    int members_;
    /// Where the trees predict. They are drawn with the first forest, so that a simulation is quick to make.
    Table points_;
    std::vector<AveragingSpread> spreads_{1};
};

} // namespace sentei
