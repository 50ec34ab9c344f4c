#pragma once

#include "core/linear/detail/quadratic.h"

#include <functional>
#include <stop_token>
#include <vector>

namespace sentei::detail {

/// −log σ(m), for a row whose log-odds of its own class are the margin m.
double logisticLoss(double margin);

/// Minimises Σ −log σ(sᵢ xᵢᵀw) + l1‖w‖₁ + l2/2 ‖w‖² by Newton's method, from wherever it last stood.
///
/// Each step minimises a quadratic model of the loss, with the penalty as it is, by the linear models' exact
/// solver. The model's gradient is always the true one, so its curvature XᵀWX, which costs most, may be that
/// of an earlier point: it is renewed only when the steps stop shrinking quickly. With an L1 penalty, only
/// the *working* columns take part, and the optimality conditions of the others are checked afterwards.
class LogisticSolver {
public:
    struct Goal {
        double l1 = 0;
        double l2 = 0;
        /// Stop after a step that promised to lower the objective by less than this share of it.
        double tolerance = 0;
        /// Renew the curvature at every step.
        bool isPlainNewton = false;
    };
    using AfterStep = std::function<void()>;

    /// The first column of `x` is all ones, and is not penalised. With no penalty, the columns must be
    /// independent. It starts from the best intercept.
    LogisticSolver(Matrix x, Vector signs, std::stop_token stop);

    /// Returns false if it gave up. Where there is no minimum, it stops once little is left to gain.
    bool solve(const Goal& goal, const AfterStep& afterStep = {});

    /// In the order of the columns given.
    Vector weights() const;
    /// sᵢ xᵢᵀw, positive where a row is on the side of its own class.
    const Vector& margins() const { return now_.margins; }
    double loss() const { return now_.loss; }

private:
    struct Iterate {
        /// On the working columns.
        Vector weights;
        Vector margins;
        /// |y − p|, which keeps its digits where p rounds to 0 or 1.
        Vector misses;
        double loss = 0;
    };

    Iterate iterateAt(Vector weights) const;
    Eigen::Index workingCount() const { return now_.weights.size(); }
    bool admitColumns(double price);
    void renewCurvature();
    void factorCurvature(const Goal& goal);
    Vector modelMinimum(const Goal& goal) const;
    bool moveTowards(const Vector& target, const Goal& goal);
    bool descend(const Goal& goal, const AfterStep& afterStep);

    /// The working columns come first; `order_` has each one's place as given.
    Matrix x_;
    std::vector<Eigen::Index> order_;
    /// Of the columns as given.
    Vector norms_;
    Vector signs_;
    std::stop_token stop_;
    Iterate now_;
    double lastL1_ = 0;
    /// √W, the upper half of XᵀWX, and the upper triangular factor of XᵀWX + l2·I.
    Vector rootWeights_;
    Matrix curvature_;
    Matrix factor_;
};

} // namespace sentei::detail
