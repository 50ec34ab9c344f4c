#include "core/linear/coverage.h"

#include "core/data/random.h"

namespace sentei {

std::vector<IntervalTrial> intervalTrials(double slope, GeneratorOptions options, IntervalAim aim, double x,
                                          int count) {
    // A stream that no replicate has.
    Random newRows(options.seed, std::numeric_limits<std::uint64_t>::max());
    std::vector<IntervalTrial> trials;
    for (int replicate = 0; replicate < count; ++replicate) {
        options.replicate = replicate;
        const Sample sample = lineSample(slope, options);
        const LineFit fit(sample.features.columns[0].values, sample.target.values);
        const double noise = std::sqrt(fit.leastSquares / (fit.count - 2));
        const double spread = fit.count * fit.deviationX * fit.deviationX;
        const double leverage = 1 / fit.count + (x - fit.meanX) * (x - fit.meanX) / spread;
        if (aim == IntervalAim::Slope) {
            trials.push_back({fit.best, fit.best.slope, noise / std::sqrt(spread), slope});
        } else if (aim == IntervalAim::Mean) {
            trials.push_back(
                {fit.best, fit.best.at(x), noise * std::sqrt(leverage), trueLineValue(slope, x)});
        } else {
            trials.push_back({fit.best, fit.best.at(x), noise * std::sqrt(1 + leverage),
                              trueLineValue(slope, x) + options.noise * newRows.normal()});
        }
    }
    return trials;
}

} // namespace sentei
