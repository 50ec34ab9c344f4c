#include "core/data/surfaces.h"

#include "core/data/random.h"

#include <functional>
#include <numbers>
#include <numeric>

namespace sentei {
namespace {

Sample drawnAroundTruth(int featureCount, const GeneratorOptions& options,
                        const std::function<double(Random&)>& drawFeature,
                        const std::function<double(std::span<const double>)>& truth) {
    constexpr std::uint64_t firstStream = 1000;
    Random random(options.seed, firstStream + options.replicate);
    Sample sample{.target = {.name = "y"}};
    for (int feature = 1; feature <= featureCount; ++feature) {
        sample.features.columns.push_back({.name = 'x' + std::to_string(feature)});
    }
    std::vector<double> x(featureCount);
    for (int row = 0; row < options.rows; ++row) {
        for (int feature = 0; feature < featureCount; ++feature) {
            x[feature] = drawFeature(random);
            sample.features.columns[feature].values.push_back(x[feature]);
        }
        sample.target.values.push_back(truth(x) + options.noise * random.normal());
    }
    return sample;
}

} // namespace

Sample surfaceSample(TrueSurface surface, const GeneratorOptions& options) {
    using std::numbers::pi;
    if (surface == TrueSurface::Friedman) {
        return drawnAroundTruth(10, options, &Random::uniform, [](std::span<const double> x) {
            return 2 * std::sin(pi * x[0] * x[1]) + 4 * (x[2] - 0.5) * (x[2] - 0.5) + 2 * x[3] + x[4];
        });
    }
    return drawnAroundTruth(
        4, options, [](Random& random) { return 2 * random.uniform() - 1; },
        [surface](std::span<const double> x) {
            return surface == TrueSurface::Product ? 3 * x[0] * x[1]
                                                   : std::sin(pi * x[0]) + 2 * x[1] * x[1] + x[2];
        });
}

Sample normalSumSample(int featureCount, const GeneratorOptions& options) {
    return drawnAroundTruth(featureCount, options, &Random::normal, [](std::span<const double> x) {
        return std::accumulate(x.begin(), x.end(), 0.0) / std::sqrt(x.size());
    });
}

} // namespace sentei
