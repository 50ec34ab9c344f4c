#include "app/export/scripts/linear_script.h"

#include "app/common/translation.h"
#include "app/export/scripts/coded_columns_code.h"
#include "app/export/scripts/data_code.h"
#include "app/export/scripts/gap_filling_code.h"
#include "app/export/scripts/linear_solver_code.h"
#include "app/export/scripts/standardising_code.h"
#include "core/data/gap_filling.h"
#include "core/linear/polynomial.h"

namespace sentei::app {
namespace {

class LinearScript {
public:
    /// `training` has the values whose powers the model takes.
    LinearScript(ScriptLanguage language, const ScriptData& data, const Sample& training,
                 const Penalty& penalty, double lambda, const LinearOptions& options)
        : script_(language), data_(data), options_(options) {
        const LinearProblem problem(training, options);
        const RegressionTable table = problem.regressionTable();
        constantColumns_ = problem.constantColumns();
        const LinearSolve solve{.penalty = penalty,
                                .lambda = lambda,
                                .converted = convertLambda(penalty, lambda, training.target.values),
                                .hasPowers = options.degree > 1,
                                .hasDependentColumns = !problem.dependentColumns().empty(),
                                .hasNothingToFit = table.modelFreedom == 0 || isGap(table.rSquared),
                                .columnCount = static_cast<int>(problem.columnNames().size())};
        solver_ = linearSolverCode(language, solve);
        // A unique least-squares fit is the same at any scale, and most accurate at this one.
        scales_ = options.standardize || (solve.l1() + solve.l2() == 0 && !solve.hasDependentColumns);

        script_.comment(App::tr("Sentei’s linear model: minimise ½‖y − b − Xw‖² + λR(w)."));
        if (solve.hasDependentColumns && solve.l1() > 0 && solve.l2() == 0) {
            script_.comment(App::tr(
                "The columns are dependent, so the lasso may find other weights that make the same training predictions."));
        }
        if (table.conditionNumber > 1e6 || (solve.hasPowers && solve.hasDependentColumns)) {
            script_.comment(App::tr(
                "The columns are so alike that this script may get fewer digits right than Sentei, which works in extended precision."));
        }
        writeScriptData(script_, data, solver_.imports);
        writeGapFilling(script_, data);
    }

    QString onFeatures() {
        writeCodedColumns(script_, data_, options_.degree);
        return finish();
    }

    QString onPolynomial(const PolynomialColumns& columns) {
        script_.section(App::tr("The columns are the powers of 2x − 1, with x from 0 to 1."));
        script_.code("[x] = features.values()", "x <- features[[1]]");
        if (columns.low == columns.high) {
            script_.code("x = 0 * x + 0.5", "x <- 0 * x + 0.5");
        } else if (columns.low != 0 || columns.high != 1) {
            script_.code(script_
                             .pick("low, high = %1, %2\nx = (x - low) / (high - low)",
                                   "low <- %1\nhigh <- %2\nx <- (x - low) / (high - low)")
                             .arg(script_.number(columns.low), script_.number(columns.high)));
        }
        script_.code(script_
                         .pick(R"py(powers = np.arange(1, %1 + 1)
names, X = [f"(2x-1)^{power}" for power in powers], (2 * x[:, None] - 1) ** powers)py",
                               R"r(powers <- seq_len(%1)
names <- sprintf("(2x-1)^%d", powers)
X <- outer(2 * x - 1, powers, "^"))r")
                         .arg(columns.degree));
        return finish();
    }

private:
    QString finish() {
        writeStandardising(script_, constantColumns_, scales_);
        script_.code("t = y[train] - y[train].mean()", "t <- y[train] - mean(y[train])");
        script_.code(solver_.text.chopped(1));
        script_.section(App::tr("The results, in the original units."));
        script_.code(script_.pick("weights = %1", "weights <- %1").arg(scales_ ? "w / scale" : "w"));
        script_.code(R"(intercept = y[train].mean() - centre @ weights
predicted = y[train].mean() + (X - centre) @ weights
print("intercept", intercept)
for name, weight in zip(names, weights):
    print(name, weight))",
                     R"(intercept <- mean(y[train]) - sum(centre * weights)
predicted <- mean(y[train]) + drop(sweep(X, 2, centre) %*% weights)
writeLines(paste(c("intercept", names), c(intercept, weights))))");
        writeScriptScores(script_, data_);
        return script_.text();
    }

    ScriptWriter script_;
    const ScriptData& data_;
    LinearOptions options_;
    LinearSolverCode solver_;
    std::vector<int> constantColumns_;
    bool scales_ = false;
};

} // namespace

QString linearScript(ScriptLanguage language, const ScriptData& data, const Penalty& penalty, double lambda,
                     const LinearOptions& options) {
    const Sample training = data.training();
    return LinearScript(language, data, GapFilling(training.features).filled(training), penalty, lambda,
                        options)
        .onFeatures();
}

QString polynomialScript(ScriptLanguage language, const ScriptData& data, const Penalty& penalty,
                         double lambda, const PolynomialColumns& columns) {
    Sample training = data.training();
    const double range = columns.high - columns.low;
    for (double& x : training.features.columns.at(0).values) {
        x = polynomialColumn(range == 0 ? 0.5 : (x - columns.low) / range, 1);
    }
    return LinearScript(language, data, training, penalty, lambda,
                        {.standardize = false, .degree = columns.degree})
        .onPolynomial(columns);
}

} // namespace sentei::app
