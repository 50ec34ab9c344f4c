#pragma once

#include "core/data/compensated.h"
#include "core/data/table.h"

#include <memory>
#include <vector>

namespace sentei {

// The linear model (ESL 3.2).
namespace detail {
class Coding;
}

/// ŷ = b + Xw, as fitted by a `LinearProblem` or a `SubsetProblem`.
class LinearModel {
public:
    /// b, in the target's units.
    double intercept() const;
    /// w: one for each of the problem's D coded columns, in the original units.
    std::vector<double> coefficients() const;
    /// False when the solver gave up, so that w is not the minimum.
    bool converged() const { return converged_; }

    /// ŷ for each row of `features`, which has the training columns in their order. Levels are matched by
    /// name. A row with a gap or an unseen level gives `gap`. This is accurate even where b and Xw cancel.
    std::vector<double> predict(const Table& features) const;

private:
    friend class LinearProblem;
    friend class SubsetProblem;
    LinearModel(std::shared_ptr<const detail::Coding> coding, std::vector<detail::DoubleDouble> weights,
                bool converged);

    std::shared_ptr<const detail::Coding> coding_;
    /// On [1 X], as the coding measures those columns and the target.
    std::vector<detail::DoubleDouble> weights_;
    bool converged_;
};

} // namespace sentei
