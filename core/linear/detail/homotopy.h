#pragma once

#include "core/linear/detail/active_set.h"
#include "core/linear/lasso_path.h"

#include <stop_token>
#include <vector>

namespace sentei::detail {

/// The lasso's whole path, by least angle regression with the drop step (ESL 3.4.4).
///
/// While the active columns and their signs stay the same, the weights and the other columns' correlations
/// are straight lines in λ. A knot is where a correlation reaches ±λ or a weight reaches 0.
class Homotopy {
public:
    /// Follows the path from w = 0 down to `leastLambda`.
    Homotopy(const Quadratic& loss, double leastLambda, const std::stop_token& stop);

    const std::vector<LassoKnot>& knots() const { return knots_; }
    /// Whether the path got as far down as λ.
    bool reaches(double lambda) const { return lambda >= corners_.back().lambda; }
    /// The solution at λ, or the last one found if the path did not reach it.
    Vector weights(double lambda) const;

private:
    struct Corner {
        double lambda = 0;
        Vector weights;
    };

    void addCorner(const ActiveSet& active, double lambda);
    void addKnot(const LassoKnot& knot);

    /// By falling λ, with one for each step of a tie.
    std::vector<Corner> corners_;
    std::vector<LassoKnot> knots_;
};

} // namespace sentei::detail
