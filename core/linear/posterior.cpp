#include "core/linear/posterior.h"

#include "core/data/moments.h"
#include "core/data/random.h"
#include "core/linear/shrinkage.h"

#include <array>
#include <numeric>

namespace sentei {

Sample centredLineSample(double slope, const GeneratorOptions& options) {
    Column x{.name = "x"};
    Column y{.name = "y"};
    Random random(options.seed, options.replicate);
    for (int row = 0; row < options.rows; ++row) {
        x.values.push_back(random.normal());
        y.values.push_back(slope * x.values.back() + options.noise * random.normal());
    }
    for (Column* column : {&x, &y}) {
        const double centre = mean(column->values);
        for (double& value : column->values) {
            value -= centre;
        }
    }
    return {.features = {.columns = {std::move(x)}}, .target = std::move(y)};
}

double Prior::negativeLog(double weight) const {
    return penalty().of(std::array{weight / scale});
}

Penalty Prior::penalty() const {
    return {shape == Shape::Gaussian ? PenaltyKind::Ridge : PenaltyKind::Lasso};
}

WeightPosterior::WeightPosterior(std::span<const double> x, std::span<const double> y, double sigma,
                                 Prior prior)
    : xDotX_(std::inner_product(x.begin(), x.end(), x.begin(), 0.0)),
      xDotY_(std::inner_product(x.begin(), x.end(), y.begin(), 0.0)), sigma_(sigma), prior_(prior) {
    for (std::size_t row = 0; row < x.size(); ++row) {
        leastLoss_ += Shrinker::loss(leastSquares() * x[row], y[row]);
    }
}

double WeightPosterior::lambda() const {
    return sigma_ * sigma_ /
           (prior_.shape == Prior::Shape::Gaussian ? prior_.scale * prior_.scale : prior_.scale);
}

double WeightPosterior::standardError() const {
    return sigma_ / std::sqrt(xDotX_);
}

double WeightPosterior::modeFor(double xDotY) const {
    const double price = lambda() / xDotX_;
    const Penalty penalty = prior_.penalty();
    return Shrinker{.l1 = price * penalty.l1Share(), .l2 = price * penalty.l2Share()}.shrink(xDotY / xDotX_);
}

double WeightPosterior::loss(double weight) const {
    return leastLoss_ + sigma_ * sigma_ * negativeLogLikelihood(weight);
}

double WeightPosterior::negativeLogLikelihood(double weight) const {
    return xDotX_ * Shrinker::loss(weight, leastSquares()) / (sigma_ * sigma_);
}

double WeightPosterior::negativeLog(double weight) const {
    return negativeLogLikelihood(weight) + prior_.negativeLog(weight);
}

} // namespace sentei
