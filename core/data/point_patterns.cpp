#include "core/data/point_patterns.h"

#include "core/data/detail/standardise.h"
#include "core/data/moments.h"
#include "core/data/random.h"

#include <algorithm>

namespace sentei {
namespace {

Random patternDraws(const GeneratorOptions& options) {
    constexpr std::uint64_t firstStream = 500'000;
    return Random(options.seed, firstStream + options.replicate);
}

Sample planeSample(std::vector<double> x, std::vector<double> y) {
    return {{{{.name = "x", .values = std::move(x)}}}, {.name = "y", .values = std::move(y)}};
}

} // namespace

std::array<std::vector<double>, 2> uncorrelatedPair(const GeneratorOptions& options) {
    Random random = patternDraws(options);
    std::vector<double> first;
    std::vector<double> second;
    for (int row = 0; row < options.rows; ++row) {
        first.push_back(random.normal());
        second.push_back(random.normal());
    }
    detail::standardise(first);
    const double shared = covariance(first, second);
    std::ranges::transform(first, second, second.begin(), [&](double u, double v) { return v - shared * u; });
    detail::standardise(second);
    return {first, second};
}

Sample correlatedSample(double rho, const GeneratorOptions& options) {
    auto [x, y] = uncorrelatedPair(options);
    const double own = std::sqrt((1 - rho) * (1 + rho));
    std::ranges::transform(x, y, y.begin(), [&](double u, double v) { return 10 + 3 * (rho * u + own * v); });
    std::ranges::transform(x, x.begin(), [](double u) { return 6 + 2 * u; });
    return planeSample(x, y);
}

Sample straightSample(const GeneratorOptions& options) {
    Sample sample = curveSample(TrueCurve::Line, options);
    std::vector<double>& x = sample.features.columns[0].values;
    for (std::size_t row = 0; row < x.size(); ++row) {
        const double noise = sample.target.values[row] - trueValue(TrueCurve::Line, x[row]);
        x[row] = 6 * x[row] - 2;
        sample.target.values[row] = 0.3 + 0.8 * x[row] + noise;
    }
    return sample;
}

Sample anscombeSample(int set) {
    static constexpr std::array<std::array<double, 11>, 4> targets{{
        {8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68},
        {9.14, 8.14, 8.74, 8.77, 9.26, 8.10, 6.13, 3.10, 9.13, 7.26, 4.74},
        {7.46, 6.77, 12.74, 7.11, 7.81, 8.84, 6.08, 5.39, 8.15, 6.42, 5.73},
        {6.58, 5.76, 7.71, 8.84, 8.47, 7.04, 5.25, 12.50, 5.56, 7.91, 6.89},
    }};
    const auto& y = targets.at(set - 1);
    return planeSample(set < 4 ? std::vector<double>{10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5}
                               : std::vector<double>{8, 8, 8, 8, 8, 8, 8, 19, 8, 8, 8},
                       {y.begin(), y.end()});
}

Sample parabolaSample(int rows) {
    std::vector<double> x;
    std::vector<double> y;
    for (int row = 0; row < rows; ++row) {
        x.push_back(2.0 * (2 * row - (rows - 1)) / (rows - 1));
        y.push_back(x.back() * x.back());
    }
    return planeSample(x, y);
}

Sample outlierSample(const GeneratorOptions& options) {
    constexpr double outlier = 12;
    GeneratorOptions cloud = options;
    --cloud.rows;
    auto [x, y] = uncorrelatedPair(cloud);
    x.push_back(outlier);
    y.push_back(outlier);
    return planeSample(x, y);
}

int commonCauseOf(int row) {
    return row % commonCauseLevels;
}

Sample commonCauseSample(const GeneratorOptions& options) {
    Random random = patternDraws(options);
    std::vector<double> x;
    std::vector<double> y;
    for (int row = 0; row < options.rows; ++row) {
        x.push_back(40 + 30 * commonCauseOf(row) + 9 * random.normal());
        y.push_back(12 + 10 * commonCauseOf(row) + 3 * random.normal());
    }
    return planeSample(x, y);
}

} // namespace sentei
