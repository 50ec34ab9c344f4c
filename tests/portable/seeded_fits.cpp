// Prints seeded data and a fit of every kind, a number a line, for scripts/check-portable to compare.

#include "core/compare/tuned_model.h"
#include "core/data/generators.h"
#include "core/data/random.h"
#include "core/linear/linear_problem.h"
#include "core/linear/subset_studies.h"
#include "core/linear/subsets.h"

#include <iomanip>
#include <iostream>

namespace sentei::portable {
namespace {

template <typename Number>
void printAll(const std::string& name, const std::vector<Number>& numbers) {
    for (const Number number : numbers) {
        std::cout << name << ' ' << std::setprecision(17) << number << '\n';
    }
}

void printModels(const std::string& name, const Sample& sample) {
    for (const Column& column : sample.features.columns) {
        printAll(name + "/features", column.values);
    }
    printAll(name + "/target", sample.target.values);
    printAll(name + "/folds", randomFolds(sample.target, 10, 1).ofRow);
    printAll(name + "/held-out", holdOut(sample.target, 0.3, 1).test);
    for (const ModelKind kind : modelsFor(sample.target)) {
        const std::shared_ptr<const TunedModel> model = fitTuned(kind, sample, {.trees = 30});
        const std::string label = name + "/model-" + std::to_string(static_cast<int>(kind));
        printAll(label, model->predict(sample.features, {}));
        if (sample.target.isCategory()) {
            printAll(label + "/probabilities", model->probabilities(sample.features, {}).front());
        }
    }
}

void printLinearFits(const Sample& sample) {
    const LinearProblem problem(sample);
    printAll("elastic-net", problem.fit({PenaltyKind::ElasticNet}, 3).coefficients());
    for (const Estimate& estimate : problem.regressionTable().coefficients) {
        printAll("table", std::vector{estimate.value, estimate.standardError, estimate.p});
    }
    for (const Subset& subset : SubsetProblem(sample).search(SubsetMethod::Best).bySize) {
        printAll("subset", subset.columns);
    }
}

void printForSeed(std::uint64_t seed) {
    const GeneratorOptions options{.rows = 120, .seed = seed};
    printAll("permutation", Random(seed).permutation(50));
    const Sample curve = curveSample(TrueCurve::Sine, options);
    const Sample sparse = subsetSample(SubsetPattern::Sparse, 12, options);
    printModels("curve", curve);
    printModels("sparse", sparse);
    printModels("moons", moonsSample(options));
    printModels("servers", serverSample(options));
    printAll("polynomial", LinearProblem(curve, {.degree = 12}).fit().predict(curve.features));
    printLinearFits(sparse);
}

} // namespace
} // namespace sentei::portable

int main() {
    for (const std::uint64_t seed : {1, 2, 3}) {
        sentei::portable::printForSeed(seed);
    }
}
