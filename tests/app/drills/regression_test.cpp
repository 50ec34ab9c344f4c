#include "tests/app/drills/worked_example.h"
#include "tests/support/test.h"

namespace sentei::drills::linear {
namespace {

class RegressionKindsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithWorkByHand_data() {
        addExamples(
            {{"normal-equations-solved",
              {"[[4, 18], [18, 86]]", "(29, 144)"},
              (144 - 4.5 * 29) / (86 - 4.5 * 18)},
             {"gram-matrix-entry", {"(5, 5, 4, 0)"}, 25 + 25 + 16},
             {"residual-sum-of-squares",
              {"x = (3, 4, 5, 6)", "y = (7, 9, 7, 12)", "3 + 2·x"},
              4 + 4 + 36 + 9},
             {"intercept-from-means", {"slope 1.4", "x is 7.5", "y is 11.5"}, 11.5 - 1.4 * 7.5},
             {"least-norm-line", {"(−3, 10)"}, -3.0 * 10 / (1 + 9)},
             {"r-from-covariance", {"x has variance 16", "y has variance 36", "is 19.2"}, 19.2 / (4 * 6)},
             {"slope-from-r", {"r = −0.4", "σx = 5", "σy = 8"}, -0.4 * 8 / 5},
             {"r-squared-from-sums", {"Σ(y − ŷ)² = 91", "Σ(y − ȳ)² = 100"}, 1 - 0.91},
             {"r-from-r-squared", {"slope 0.6", "R² = 0.25"}, 0.5},
             {"gradient-step",
              {"c = (1.6, 0.7)", "[[0.5, −0.5], [−0.5, 2]]", "w = (−0.4, 1.7)", "η = 0.1"},
              -0.4 - 0.1 * (0.5 * -2 - 0.5 * 1)},
             {"weight-decay-step",
              {"λ = 0.2", "η = 0.4", "w₁ = 3.6", "∂w₁ = 0.5"},
              3.6 - 0.4 * (0.5 + 0.2 * 3.6)},
             {"largest-stable-rate", {"[[0.5, 0], [0, 2]]"}, 1},
             {"degree-by-validation",
              {"1 0.771 0.577", "2 0.77 0.577", "5 0.417 0.456", "10 0.257 0.964"},
              5},
             {"expected-error-from-parts",
              {"bias² 0.006851", "variance 0.01196", "σ = 0.2"},
              0.006851 + 0.01196 + 0.04,
              1e-5},
             {"cross-validated-error",
              {"3-fold", "0.0734, 0.2694, 0.4272"},
              (0.0734 + 0.2694 + 0.4272) / 3,
              1e-4},
             {"vif-from-correlation", {"−0.95"}, 1 / 0.0975},
             {"condition-number", {"−0.7"}, std::sqrt(1.7 / 0.3)},
             {"inflated-standard-error", {"be 0.3", "VIF is 9"}, 0.3 * 3},
             {"vif-from-table", {"x1 1.5 0.5 0 ", "x2 2 1.118 0.8", "x3 1.1 1.118 0.8"}, 1 / 0.2}});
    }
    void agreesWithWorkByHand() { verifyExample(); }

    void theRightScatterHasTheStatedCorrelation() {
        const Question question = makeQuestion(kindNamed("scatter-with-this-r"), 0);
        QVERIFY(question.prompt.contains(u"r = −0.75"));
        ui::Xy sums;
        ui::Xy squares;
        double products = 0;
        for (const auto [x, y] : rightPlot(question).dots.at(0).points) {
            sums = {sums.x + x, sums.y + y};
            squares = {squares.x + x * x, squares.y + y * y};
            products += x * y;
        }
        VERIFY_NEAR(std::hypot(sums.x, sums.y), 0, 1e-9);
        VERIFY_NEAR(products / std::sqrt(squares.x * squares.y), -0.75, 1e-9);
    }

    void theFitThatOverfitsHasAWeightForEveryPoint() {
        const Question question = makeQuestion(kindNamed("fit-that-overfits"), 0);
        const ui::Plot& plot = rightPlot(question);
        QCOMPARE(plot.dots.at(0).points.size(), 10U);
        QCOMPARE(question.answer, 9);
        VERIFY_NEAR(plot.curves.at(0).points.front().y, plot.dots[0].points.front().y, 1e-9);
        VERIFY_NEAR(plot.curves[0].points.back().y, plot.dots[0].points.back().y, 1e-9);
    }
};

} // namespace

SENTEI_TEST(RegressionKindsTest)

} // namespace sentei::drills::linear

#include "regression_test.moc"
