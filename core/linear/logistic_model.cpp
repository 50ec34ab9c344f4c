#include "core/linear/logistic_model.h"

#include "core/linear/detail/logistic_fits.h"

#include <cmath>
#include <utility>

namespace sentei {

double sigmoid(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

LogisticModel::LogisticModel(std::shared_ptr<const detail::Coding> coding, detail::LogisticFit fit)
    : coding_(std::move(coding)), weights_(std::move(fit.weights)), deviance_(fit.deviance),
      converged_(fit.converged), separation_(fit.separation) {
    // The coding adds the target's origin to whatever it predicts.
    weights_.front() -= coding_->origin(coding_->columnCount());
}

double LogisticModel::intercept() const {
    return coding_->intercept(weights_);
}

std::vector<double> LogisticModel::coefficients() const {
    return coding_->coefficients(weights_);
}

std::vector<double> LogisticModel::logOdds(const Table& features) const {
    return coding_->predict(features, weights_);
}

std::vector<double> LogisticModel::probabilities(const Table& features) const {
    std::vector<double> values = logOdds(features);
    for (double& value : values) {
        value = sigmoid(value);
    }
    return values;
}

std::vector<double> LogisticModel::predict(const Table& features) const {
    std::vector<double> values = probabilities(features);
    for (double& value : values) {
        value = isGap(value) ? gap : static_cast<double>(value > 0.5);
    }
    return values;
}

} // namespace sentei
