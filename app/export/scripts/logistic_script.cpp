#include "app/export/scripts/logistic_script.h"

#include "app/common/translation.h"
#include "app/export/scripts/coded_columns_code.h"
#include "app/export/scripts/data_code.h"
#include "app/export/scripts/gap_filling_code.h"
#include "app/export/scripts/standardising_code.h"
#include "core/data/gap_filling.h"
#include "core/linear/logistic_problem.h"

// Each solver finds `b` and `w` from the centred columns `Z` and from `t`, which is 1 for a positive row.

namespace sentei::app {
namespace {

void writeMaximumLikelihood(ScriptWriter& script, bool hasFullRank) {
    if (!hasFullRank) {
        script.section(App::tr(
            "Not every column adds a direction of its own. Fitting in the directions that there are gives the weights of least norm."));
        script.code(R"(_, sizes, directions = np.linalg.svd(Z, full_matrices=False)
basis = directions[sizes > 1e-10 * sizes[0]].T
Z = Z @ basis)",
                    R"(parts <- svd(Z)
basis <- parts$v[, parts$d > 1e-10 * parts$d[1], drop = FALSE]
Z <- Z %*% basis)");
    }
    script.section(App::tr("Maximum likelihood, by Newton’s method."));
    script.code(R"(model = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-12).fit(Z, t)
b, w = model.intercept_[0], model.coef_[0])",
                R"(model <- glm(t ~ Z, binomial, control = list(epsilon = 1e-12, maxit = 100))
b <- unname(coef(model)[1])
w <- unname(coef(model)[-1]))");
    if (!hasFullRank) {
        script.code("w = basis @ w", "w <- drop(basis %*% w)");
    }
}

void writeLogisticRegression(ScriptWriter& script, const Penalty& penalty, double lambda) {
    script.section(App::tr("scikit-learn’s C is 1/λ."));
    const QString strength = "C=1 / " + script.number(lambda);
    if (penalty.l1Share() == 0) {
        script.code(
            QString(R"(model = LogisticRegression(%1, solver="newton-cholesky", tol=1e-12))").arg(strength));
    } else {
        script.code(
            QString(
                R"(model = LogisticRegression(%1, l1_ratio=%2, solver="saga", tol=1e-12, max_iter=1_000_000, random_state=0)
if getattr(model, "penalty", None) == "l2":  # scikit-learn before 1.8
    model.set_params(penalty="elasticnet"))")
                .arg(strength, script.number(penalty.l1Share())));
    }
    script.code("model.fit(Z, t)\nb, w = model.intercept_[0], model.coef_[0]");
}

void writeBinomialGlmnet(ScriptWriter& script, const Penalty& penalty, double lambda, bool needsPadding) {
    script.section(App::tr("glmnet averages the loss over the N rows, so λ = %1 is divided by N.")
                       .arg(script.number(lambda)));
    script.comment(App::tr("It converges best along a falling path, which here ends at that value."));
    if (needsPadding) {
        script.comment(App::tr("It needs two columns, so add one of zeros."));
    }
    script.code(QString(R"(precision <- list(thresh = 1e-22, maxit = 1e7)
if ("control" %in% names(formals(glmnet))) precision <- list(control = precision)  # glmnet 5
model <- do.call(glmnet, c(list(%1, cbind(1 - t, t), "binomial", alpha = %2,
    lambda = %3 / length(t) * 2^(9:0), standardize = FALSE), precision))
stopifnot(model$jerr == 0)
b <- unname(model$a0[10])
w <- as.numeric(model$beta[seq_len(ncol(Z)), 10]))")
                    .arg(needsPadding ? "cbind(Z, 0)" : "Z", script.number(penalty.l1Share()),
                         script.number(lambda)));
}

void writeLogisticResults(ScriptWriter& script, const ScriptData& data, bool scales) {
    script.section(App::tr("The results, in the original units."));
    script.code(script.pick("weights = %1", "weights <- %1").arg(scales ? "w / scale" : "w"));
    script.code(R"(intercept = b - centre @ weights
log_odds = b + (X - centre) @ weights
predicted = np.where(log_odds > 0, classes[1], classes[0])
print("intercept", intercept)
for name, weight in zip(names, weights):
    print(name, weight))",
                R"(intercept <- b - sum(centre * weights)
log_odds <- b + drop(sweep(X, 2, centre) %*% weights)
predicted <- classes[1 + (log_odds > 0)]
writeLines(paste(c("intercept", names), c(intercept, weights))))");
    writeScriptScores(script, data);
}

QStringList logisticImports(const ScriptWriter& script, bool isPenalised) {
    if (script.isPython()) {
        return {"from sklearn.linear_model import LogisticRegression"};
    }
    return isPenalised ? QStringList("library(glmnet)") : QStringList();
}

} // namespace

QString logisticScript(ScriptLanguage language, const ScriptData& data, const Penalty& penalty, double lambda,
                       const LinearOptions& options) {
    const Sample training = data.training();
    const LogisticProblem problem(GapFilling(training.features).filled(training), options);
    const LinearProblem& columns = problem.leastSquares();
    const std::vector<int> constant = columns.constantColumns();
    const bool hasDependentColumns = !columns.dependentColumns().empty();
    const bool isPenalised = penalty.kind != PenaltyKind::None && lambda > 0;
    // A unique maximum is the same at any scale, and most accurate at this one.
    const bool scales = options.standardize || (!isPenalised && !hasDependentColumns);

    ScriptWriter script(language);
    script.comment(App::tr("Sentei’s logistic regression: minimise −Σ log p(y) + λR(w)."));
    if (!isPenalised && problem.fit().separation() != Separation::None) {
        script.comment(App::tr(
            "The classes are separated, so there is no maximum, and this script will stop at other weights than Sentei did."));
    }
    if (isPenalised && hasDependentColumns && penalty.l2Share() == 0) {
        script.comment(App::tr(
            "The columns are dependent, so the lasso may find other weights that make the same training predictions."));
    }
    writeScriptData(script, data, logisticImports(script, isPenalised));
    writeGapFilling(script, data);
    writeCodedColumns(script, data, options.degree);
    writeStandardising(script, constant, scales);

    script.section(App::tr("The second class is the positive one."));
    script.list(script.pick("classes = [", "classes <- c("),
                {script.literal(QString::fromStdString(training.target.levels[0])),
                 script.literal(QString::fromStdString(training.target.levels[1]))},
                script.pick("]", ")"));
    script.code("t = 1 * (y[train] == classes[1])", "t <- 1 * (y[train] == classes[2])");
    if (constant.size() == columns.columnNames().size()) {
        script.section(App::tr("Every column is constant, so the fit is the share of positive rows."));
        script.code("b, w = np.log(t.mean() / (1 - t.mean())), np.zeros(Z.shape[1])",
                    "b <- qlogis(mean(t))\nw <- numeric(ncol(Z))");
    } else if (!isPenalised) {
        writeMaximumLikelihood(script, constant.empty() && !hasDependentColumns);
    } else if (script.isPython()) {
        writeLogisticRegression(script, penalty, lambda);
    } else {
        writeBinomialGlmnet(script, penalty, lambda, columns.columnNames().size() == 1);
    }
    writeLogisticResults(script, data, scales);
    return script.text();
}

} // namespace sentei::app
