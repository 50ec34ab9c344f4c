#include "core/compare/stepped_truth.h"

#include "core/data/random.h"

#include <cmath>
#include <numbers>

namespace sentei {

std::vector<double> steppedTruth(const Table& features, double stepped) {
    const auto shape = [&](int feature, std::size_t row) {
        const double x = features.columns.at(feature).values[row];
        return std::lerp(std::numbers::sqrt3 * x, x > 0 ? 1.0 : -1.0, stepped);
    };
    std::vector<double> truth(features.rowCount());
    for (std::size_t row = 0; row < truth.size(); ++row) {
        truth[row] = 0.8 * shape(0, row) + 0.6 * shape(1, row);
    }
    return truth;
}

Sample steppedSample(double stepped, double signal, const GeneratorOptions& options) {
    constexpr std::uint64_t firstStream = 8000;
    Random random(options.seed, firstStream + options.replicate);
    Sample sample{{{{.name = "x1"}, {.name = "x2"}, {.name = "x3"}, {.name = "x4"}}}, {.name = "y"}};
    for (int row = 0; row < options.rows; ++row) {
        for (Column& feature : sample.features.columns) {
            feature.values.push_back(2 * random.uniform() - 1);
        }
        sample.target.values.push_back(options.noise * random.normal());
    }
    const std::vector<double> truth = steppedTruth(sample.features, stepped);
    for (std::size_t row = 0; row < truth.size(); ++row) {
        sample.target.values[row] += signal * truth[row];
    }
    return sample;
}

} // namespace sentei
