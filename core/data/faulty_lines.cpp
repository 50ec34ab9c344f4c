#include "core/data/faulty_lines.h"

#include "core/data/random.h"

#include <array>
#include <cmath>

namespace sentei {
namespace {

std::array<double, 2> faultyPoint(LineFault fault, int row, double x, double noise) {
    const auto line = [](double at) { return 4 + at / 2; };
    const std::array sound{x, line(x) + noise};
    switch (fault) {
    case LineFault::Curvature:
        return {x, sound[1] + 0.07 * (x - 5.5) * (x - 5.5)};
    case LineFault::UnequalVariance:
        return {x, x * std::exp(noise)};
    case LineFault::HeavyTails:
        return {x, line(x) + (row % 4 == 0 ? 4 : 0.5) * noise};
    case LineFault::HarmlessOutlier:
        return row == 0 ? std::array{5.5, line(5.5) + 2.5} : sound;
    case LineFault::HarmfulOutlier:
        return row == 0 ? std::array{15.0, 4.0} : sound;
    case LineFault::None:
        break;
    }
    return sound;
}

} // namespace

Sample faultyLineSample(LineFault fault, const GeneratorOptions& options) {
    Random random(options.seed, options.replicate);
    Sample sample{{{{"x"}}}, {"y"}};
    for (int row = 0; row < options.rows; ++row) {
        const double place = 1 + 9 * random.uniform();
        const auto [x, y] = faultyPoint(fault, row, place, options.noise * random.normal());
        sample.features.columns[0].values.push_back(x);
        sample.target.values.push_back(y);
    }
    return sample;
}

} // namespace sentei
