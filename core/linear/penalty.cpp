#include "core/linear/penalty.h"

#include <cmath>

namespace sentei {

double Penalty::l1Share() const {
    if (kind == PenaltyKind::ElasticNet) {
        return mix;
    }
    return kind == PenaltyKind::Lasso ? 1 : 0;
}

double Penalty::l2Share() const {
    return kind == PenaltyKind::None ? 0 : 1 - l1Share();
}

double Penalty::of(std::span<const double> weights) const {
    double sum = 0;
    for (const double weight : weights) {
        sum += l1Share() * std::abs(weight) + l2Share() / 2 * weight * weight;
    }
    return sum;
}

} // namespace sentei
