#pragma once

#include "core/data/compensated.h"
#include "core/data/table.h"

#include <memory>
#include <vector>

namespace sentei {

// The logistic model of two classes (ESL 4.4).
namespace detail {
class Coding;
struct LogisticFit;
} // namespace detail

/// σ(z) = 1/(1 + e⁻ᶻ): the probability whose log-odds are z.
double sigmoid(double logOdds);

/// Whether a hyperplane has the classes on its two sides. If so, the likelihood has no maximum: it goes on
/// rising as the weights grow along that hyperplane's normal.
enum class Separation {
    None,
    /// Only with some rows on the hyperplane itself, as when all the rows of one level have the same class.
    QuasiComplete,
    Complete
};

/// p = σ(b + Xw), the probability of the target's second level, as fitted by a `LogisticProblem`.
class LogisticModel {
public:
    /// b, in log-odds.
    double intercept() const;
    /// w: one for each coded column, in log-odds for each of its original units.
    std::vector<double> coefficients() const;
    /// −2 Σ log p(yᵢ), over the training rows.
    double deviance() const { return deviance_; }
    /// False when there is no minimum or the solver gave up. The weights are then its last iterate.
    bool converged() const { return converged_; }
    /// Looked for only without a penalty, since any λ > 0 has a minimum unless a class has no rows.
    Separation separation() const { return separation_; }

    /// b + Xw for each row of `features`, which are matched as by `LinearModel::predict`.
    std::vector<double> logOdds(const Table& features) const;
    std::vector<double> probabilities(const Table& features) const;
    /// The level: 1 where p is above 0.5, and otherwise 0.
    std::vector<double> predict(const Table& features) const;

private:
    friend class LogisticProblem;
    LogisticModel(std::shared_ptr<const detail::Coding> coding, detail::LogisticFit fit);

    std::shared_ptr<const detail::Coding> coding_;
    std::vector<detail::DoubleDouble> weights_;
    double deviance_;
    bool converged_;
    Separation separation_;
};

} // namespace sentei
