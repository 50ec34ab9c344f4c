#include "core/linear/lambda_search.h"

#include "core/linear/detail/held_out_error.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sentei {
namespace {

/// Eight decades of values below a grid, at its spacing, as far as doubles reach.
std::vector<double> lambdasBelow(const std::vector<double>& grid) {
    constexpr double decades = 8;
    const double spacing =
        (std::log10(grid.front()) - std::log10(grid.back())) / static_cast<double>(grid.size() - 1);
    std::vector<double> below;
    for (int step = 1; spacing > 0 && step * spacing < decades + spacing / 2; ++step) {
        below.push_back(grid.back() * std::pow(10, -step * spacing));
    }
    std::erase_if(below, [](double lambda) { return !std::isnormal(lambda); });
    return below;
}

} // namespace

LinearCv crossValidateFilling(const Sample& sample, const LinearOptions& options, const Penalty& penalty,
                              std::span<const double> lambdas, const Folds& folds,
                              const std::stop_token& stop) {
    const auto fitFold = [&](const detail::Reduction& training, double share) {
        return detail::fitEachLambda(training, penalty, lambdas, share, stop);
    };
    return detail::heldOutErrorFilling(sample, options, folds, fitFold, stop);
}

LambdaSearch searchLambdas(std::vector<double> grid, const LambdaErrors& errorsAt) {
    LambdaSearch search{.lambdas = std::move(grid)};
    search.cv = errorsAt(search.lambdas);
    const CvCurve& curve = search.cv.curve;
    const double least = curve.error[curve.minimum];
    // On a level stretch, chance decides which value is best, so the last need only be as good.
    if (search.lambdas.size() < 2 || curve.error.back() > least + curve.standardError[curve.minimum]) {
        return search;
    }
    const CvCurve unpenalised = errorsAt(std::vector{0.0}).curve;
    const auto isBeaten = [limit = unpenalised.error.front() +
                                   unpenalised.standardError.front()](double error) { return error > limit; };
    const std::vector<double> below = lambdasBelow(search.lambdas);
    if (below.empty() || !isBeaten(least)) {
        return search;
    }
    const std::vector<double> errors = errorsAt(below).curve.error;
    const auto beaten = std::ranges::find_if_not(errors, isBeaten) - errors.begin();
    search.lambdas.insert(search.lambdas.end(), below.begin(),
                          below.begin() + std::min(beaten + 1, std::ssize(below)));
    search.cv = errorsAt(search.lambdas);
    return search;
}

} // namespace sentei
