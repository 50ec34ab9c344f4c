#include "core/tree/forest_simulation.h"

#include "core/data/cancelled.h"
#include "core/data/surfaces.h"

namespace sentei {

ForestSimulation::ForestSimulation(const ForestOptions& options, int members)
    : options_(options), members_(members) {}

Sample ForestSimulation::draw(int replicate) const {
    return normalSumSample(featureCount, {.rows = rowCount,
                                          .noise = 1,
                                          .seed = options_.seed,
                                          .replicate = static_cast<std::uint64_t>(replicate)});
}

void ForestSimulation::runTo(int trainingSets, const std::stop_token& stop) {
    while (std::ssize(spreads_) <= trainingSets) {
        throwIfStopped(stop);
        const auto replicate = static_cast<int>(spreads_.size());
        AveragingSpread spread = spreads_.back();
        // With one seed for all, the same row numbers would be drawn from every training set.
        ForestOptions options = options_;
        options.seed += static_cast<std::uint64_t>(replicate) << 32U;
        if (options.columnsPerSplit) {
            if (points_.columns.empty()) {
                points_ = draw(0).features;
            }
            Forest forest(draw(replicate), options, stop);
            forest.growTo(members_, stop);
            spread.add(predictionsByTree(forest, points_));
        } else {
            spread.add(bootstrappedMeans(draw(replicate).features, members_, options.seed));
        }
        spreads_.push_back(std::move(spread));
    }
}

} // namespace sentei
