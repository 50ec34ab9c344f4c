#include "core/data/line_samples.h"

#include "core/data/moments.h"
#include "core/data/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sentei {
namespace {

/// A value that is short to read, and to type as a new case.
double inHundredths(double value) {
    return std::round(100 * value) / 100;
}

std::vector<double> inStandardUnits(std::vector<double> values) {
    const double centre = mean(values);
    const double spread = deviation(values);
    for (double& value : values) {
        value = spread > 0 ? (value - centre) / spread : 0;
    }
    return values;
}

} // namespace

double trueLineValue(double slope, double x) {
    return 5 + slope * (x - 5);
}

Sample lineSample(double slope, const GeneratorOptions& options) {
    Random random(options.seed, options.replicate);
    Sample sample{.features = {{{.name = "x"}}}, .target = {.name = "y"}};
    for (int row = 0; row < options.rows; ++row) {
        // Steps of the golden ratio fill the range evenly for any number of rows.
        const double x = inHundredths(10 * std::fmod(0.5 + row * std::numbers::phi, 1));
        sample.features.columns[0].values.push_back(x);
        sample.target.values.push_back(trueLineValue(slope, x) + options.noise * random.normal());
    }
    return sample;
}

Sample twoFeatureSample(const TwoFeatureTruth& truth, const GeneratorOptions& options) {
    Random random(options.seed, options.replicate);
    const auto evenDraw = [&] { return std::numbers::sqrt3 * (2 * random.uniform() - 1); };
    Column second =
        truth.hasGroups ? Column{.name = "group", .levels = {"A", "B", "C"}} : Column{.name = "z"};
    std::vector<double> u;
    std::vector<double> own;
    std::vector<double> noise;
    for (int row = 0; row < options.rows; ++row) {
        const int group = row % 3;
        const double drawn = inHundredths(evenDraw());
        u.push_back(truth.hasGroups ? std::sqrt(1.5) * (group - 1) : drawn);
        second.values.push_back(truth.hasGroups ? group : inHundredths(5 + 2 * drawn));
        own.push_back(evenDraw());
        noise.push_back(options.noise * random.normal());
    }
    // Taking u out of x's own part gives the sample itself the correlation ρ.
    const std::vector<double> shared = inStandardUnits(u);
    const double overlap = covariance(shared, own);
    std::ranges::transform(own, shared, own.begin(),
                           [overlap](double e, double v) { return e - overlap * v; });
    own = inStandardUnits(own);

    Column first{.name = "x"};
    Column target{.name = "y"};
    for (int row = 0; row < options.rows; ++row) {
        const double x =
            inHundredths(5 + 2 * (truth.rho * shared[row] + std::sqrt(1 - truth.rho * truth.rho) * own[row]));
        first.values.push_back(x);
        target.values.push_back(10 + x - 4 * u[row] + truth.interaction * (x - 5) * u[row] + noise[row]);
    }
    return {{{first, second}}, target};
}

} // namespace sentei
