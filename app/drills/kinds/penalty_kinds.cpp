#include "app/drills/drawing.h"
#include "core/linear/two_weights.h"

namespace sentei::drills {
namespace {

class PenaltyKinds {
    Q_DECLARE_TR_FUNCTIONS(PenaltyKinds)

public:
    static Question lassoOfOrthonormal(Random& random) {
        const double centre = between(random, 12, 28) / 10.0;
        const double lambda = between(random, 2, 10) / 10.0;
        const double answer = TwoWeightProblem{{centre, 0.7}, 0, {PenaltyKind::Lasso}}.solution(lambda)[0];
        return typed(
            tr("The columns of X are orthonormal, and least squares gives w₁ = %1. What is w₁ for the lasso, "
               "½‖y − Xw‖² + λ‖w‖₁, at λ = %2?")
                .arg(shown(centre), shown(lambda)),
            answer, {{centre / (1 + lambda), "l1-l2-swapped"}, {centre - lambda / 2, "factor-of-two"}},
            tr("The lasso moves each weight towards 0 by λ, and stops there: %1 − %2 = %3.")
                .arg(shown(centre), shown(lambda), shown(answer)),
            {.values = {{"rho", 0.0}, {"w0_1", centre}, {"lambda", lambda}}, .readout = "weights[0]"});
    }
};

} // namespace

std::vector<Kind> penaltyKinds() {
    return {{"lasso-orthonormal", "geometry", Form::Number, PenaltyKinds::lassoOfOrthonormal}};
}

} // namespace sentei::drills
