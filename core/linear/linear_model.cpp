#include "core/linear/linear_model.h"

#include "core/linear/detail/coding.h"

namespace sentei {

LinearModel::LinearModel(std::shared_ptr<const detail::Coding> coding,
                         std::vector<detail::DoubleDouble> weights, bool converged)
    : coding_(std::move(coding)), weights_(std::move(weights)), converged_(converged) {}

double LinearModel::intercept() const {
    return coding_->intercept(weights_);
}

std::vector<double> LinearModel::coefficients() const {
    return coding_->coefficients(weights_);
}

std::vector<double> LinearModel::predict(const Table& features) const {
    return coding_->predict(features, weights_);
}

} // namespace sentei
