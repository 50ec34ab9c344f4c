#include "core/data/generators.h"

#include "core/data/random.h"

#include <cmath>
#include <numbers>

namespace sentei {
namespace {

Random generatorDraws(const GeneratorOptions& options) {
    constexpr std::uint64_t firstStream = 1000;
    return Random(options.seed, firstStream + options.replicate);
}

Sample emptyPlane() {
    return {{{{.name = "x1"}, {.name = "x2"}}}, {.name = "class", .levels = {"A", "B"}}};
}

void addRow(Sample& sample, std::initializer_list<double> features, double target) {
    auto column = sample.features.columns.begin();
    for (const double value : features) {
        (column++)->values.push_back(value);
    }
    sample.target.values.push_back(target);
}

double noisyClass(bool isSecond, double noise, Random& random) {
    const double draw = random.uniform();
    return isSecond != (draw < noise / 2) ? 1 : 0;
}

} // namespace

double trueValue(TrueCurve curve, double x) {
    switch (curve) {
    case TrueCurve::Sine:
        return std::sin(2 * std::numbers::pi * x);
    case TrueCurve::Line:
        return 1.6 * x - 0.8;
    case TrueCurve::Step:
        return x <= 0.5 ? -0.7 : 0.7;
    case TrueCurve::Runge:
        break;
    }
    return 1 / (1 + 25 * (2 * x - 1) * (2 * x - 1));
}

Sample curveSample(TrueCurve curve, const GeneratorOptions& options) {
    Sample sample{{{{.name = "x"}}}, {.name = "y"}};
    Random random = generatorDraws(options);
    const int last = options.rows - 1;
    for (int row = 0; row <= last; ++row) {
        const double jitter = 0.6 * (random.uniform() - 0.5);
        const double x = last == 0 ? 0.5 : (row + (row == 0 || row == last ? 0 : jitter)) / last;
        addRow(sample, {x}, trueValue(curve, x) + options.noise * random.normal());
    }
    return sample;
}

Sample serverSample(const GeneratorOptions& options) {
    Sample sample{{{{.name = "cpu"}, {.name = "ram"}, {.name = "storage"}}},
                  {.name = "state", .levels = {"healthy", "unhealthy"}}};
    Random random = generatorDraws(options);
    for (int row = 0; row < options.rows; ++row) {
        const double cpu = random.below(101);
        const double ram = random.below(101);
        const double storage = random.below(101);
        const bool unhealthy = storage > 90 || (cpu > 60 && ram > 45) || ram > 85;
        addRow(sample, {cpu, ram, storage}, noisyClass(unhealthy, options.noise, random));
    }
    return sample;
}

Sample moonsSample(const GeneratorOptions& options) {
    Sample sample = emptyPlane();
    Random random = generatorDraws(options);
    for (int row = 0; row < options.rows; ++row) {
        const double angle = std::numbers::pi * random.uniform();
        const double side = row % 2 == 0 ? 1 : -1;
        const double x1 = side * (std::cos(angle) - 0.5) + options.noise * random.normal();
        const double x2 = side * (std::sin(angle) - 0.25) + options.noise * random.normal();
        addRow(sample, {x1, x2}, row % 2);
    }
    return sample;
}

Sample exclusiveOrSample(const GeneratorOptions& options) {
    Sample sample = emptyPlane();
    Random random = generatorDraws(options);
    for (int row = 0; row < options.rows; ++row) {
        const double x1 = 2 * random.uniform() - 1;
        const double x2 = 2 * random.uniform() - 1;
        addRow(sample, {x1, x2}, noisyClass((x1 > 0) != (x2 > 0), options.noise, random));
    }
    return sample;
}

} // namespace sentei
