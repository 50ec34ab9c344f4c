#include "core/data/random.h"
#include "core/linear/two_weights.h"
#include "tests/core/linear/linear_samples.h"
#include "tests/support/test.h"

using sentei::PenaltyKind;
using sentei::TwoWeightProblem;

class TwoWeightsTest : public QObject {
    Q_OBJECT

    static std::vector<TwoWeightProblem> randomProblems() {
        sentei::Random random(1);
        std::vector<TwoWeightProblem> problems;
        for (int draw = 0; draw < 200; ++draw) {
            for (const sentei::Penalty& penalty : sentei::test::truePenalties) {
                problems.push_back(
                    {{random.normal(), random.normal()}, 1.98 * random.uniform() - 0.99, penalty});
            }
        }
        return problems;
    }

    static bool hasZero(const TwoWeightProblem::Weights& weights) {
        return weights[0] == 0 || weights[1] == 0;
    }

private slots:
    void theLassoReachesItsCornerWhereArithmeticSays() {
        for (const double rho : {0.0, 0.6, 0.99}) {
            const TwoWeightProblem problem{{1.6, 0.7}, rho, {PenaltyKind::Lasso}};
            VERIFY_NEAR(problem.firstZeroLambda(), 0.7 * (1 + rho), 1e-13);
            QVERIFY(problem.solution(0.7 * (1 + rho))[1] == 0);
            VERIFY_NEAR(problem.loss({0.6, -0.3}), 1 + rho, 1e-15);
        }
        QVERIFY(sentei::isGap(TwoWeightProblem{{1.6, 0.7}, 0.6, {PenaltyKind::Ridge}}.firstZeroLambda()));
    }

    void solutionsAreOptimal() {
        for (const TwoWeightProblem& problem : randomProblems()) {
            for (const double lambda : {0.0, 0.01, 0.3, 1.0, 5.0}) {
                const TwoWeightProblem::Weights w = problem.solution(lambda);
                const double l1 = lambda * problem.penalty.l1Share();
                for (const int j : {0, 1}) {
                    const double pull = problem.centre[j] - w[j] +
                                        problem.rho * (problem.centre[1 - j] - w[1 - j]) -
                                        lambda * problem.penalty.l2Share() * w[j];
                    VERIFY_NEAR(pull, w[j] == 0 ? 0 : std::copysign(l1, w[j]), 1e-12 + (w[j] == 0 ? l1 : 0));
                }
            }
        }
    }

    void noWeightIsZeroBeforeTheFirstZero() {
        for (const TwoWeightProblem& problem : randomProblems()) {
            if (problem.penalty.l1Share() > 0) {
                const double lambda = problem.firstZeroLambda();
                QVERIFY(hasZero(problem.solution(lambda)));
                for (const double share : {0.2, 0.5, 0.8, 0.999999}) {
                    QVERIFY(!hasZero(problem.solution(share * lambda)));
                }
            }
        }
    }

    void aBudgetIsSpentInFull() {
        for (const TwoWeightProblem& problem : randomProblems()) {
            const double unpenalised = problem.penalty.of(problem.centre);
            const double lambda = problem.lambdaForBudget(0.4 * unpenalised);
            VERIFY_NEAR(problem.penalty.of(problem.solution(lambda)), 0.4 * unpenalised, 1e-12);
            QVERIFY(problem.lambdaForBudget(2 * unpenalised) == 0);
        }
    }
};

SENTEI_TEST(TwoWeightsTest)
#include "two_weights_test.moc"
