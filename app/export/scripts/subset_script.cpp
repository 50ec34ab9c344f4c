#include "app/export/scripts/subset_script.h"

#include "app/common/translation.h"
#include "app/export/scripts/coded_columns_code.h"
#include "app/export/scripts/data_code.h"
#include "app/export/scripts/gap_filling_code.h"
#include "core/data/gap_filling.h"
#include "core/linear/linear_problem.h"

namespace sentei::app {
namespace {

void writeUnitColumns(ScriptWriter& script, const std::vector<int>& constantColumns) {
    script.section(App::tr("Centre on the training rows’ means, and scale each column to length 1."));
    script.code(R"(centre = X[train].mean(axis=0)
Z, t = X[train] - centre, y[train] - y[train].mean()
scale = np.linalg.norm(Z, axis=0)
usable = list(range(len(names))))",
                R"(centre <- colMeans(X[train, , drop = FALSE])
Z <- sweep(X[train, , drop = FALSE], 2, centre)
t <- y[train] - mean(y[train])
scale <- sqrt(colSums(Z^2))
usable <- seq_along(names))");
    if (!constantColumns.empty()) {
        script.comment(App::tr("Constant columns are never chosen."));
        script.list(script.pick("constant = [", "constant <- c("), script.positions(constantColumns),
                    script.pick("]", ")"));
        script.code(
            "scale[constant] = np.inf\nusable = [column for column in usable if column not in constant]",
            "scale[constant] <- Inf\nusable <- usable[-constant]");
    }
    script.code(R"(Z /= scale

def solve(columns):
    return np.linalg.lstsq(Z[:, columns], t, rcond=1e-10)[0]

def rss(columns):
    return np.sum((t - Z[:, columns] @ solve(columns)) ** 2))",
                R"(Z <- sweep(Z, 2, scale, "/")
factored <- function(columns) qr(Z[, columns, drop = FALSE], tol = 1e-10)
rss <- function(columns) sum(qr.resid(factored(columns), t)^2))");
}

void writeLeaps(ScriptWriter& script, SubsetMethod method) {
    const QString stepwise = method == SubsetMethod::Forward ? "forward" : "backward";
    script.code(QString(R"(colnames(Z) <- seq_along(names)
found <- regsubsets(Z[, usable], t, nvmax = largest, method = "%1")
subsets <- lapply(seq_len(largest), function(size) usable[summary(found)$which[size, -1]]))")
                    .arg(method == SubsetMethod::Best ? "exhaustive" : stepwise));
}

void writeForwardSteps(ScriptWriter& script) {
    script.code(R"(subsets, kept = [], []
for _ in range(largest):
    kept = min((kept + [column] for column in usable if column not in kept), key=rss)
    subsets.append(kept))",
                R"(subsets <- list()
kept <- integer()
for (size in seq_len(largest)) {
  tried <- lapply(setdiff(usable, kept), function(column) c(kept, column))
  subsets[[size]] <- kept <- tried[[which.min(sapply(tried, rss))]]
})");
}

void writeBackwardSteps(ScriptWriter& script) {
    script.code(R"(subsets, kept = [], []
for column in usable:
    if np.linalg.matrix_rank(Z[:, kept + [column]], tol=1e-10) > len(kept):
        kept.append(column)
while kept:
    subsets.insert(0, kept)
    kept = min((kept[:place] + kept[place + 1:] for place in range(len(kept))), key=rss))",
                R"(subsets <- list()
kept <- usable[factored(usable)$pivot[seq_len(largest)]]
for (size in rev(seq_len(largest))) {
  subsets[[size]] <- kept
  kept <- kept[-which.min(sapply(seq_along(kept), function(place) rss(kept[-place])))]
})");
}

void writeBranchAndBound(ScriptWriter& script) {
    script.comment(App::tr(
        "Branch and bound: dropping a column never lowers the RSS, so a branch that already does worse than the best subsets is skipped."));
    script.code(R"(subsets, least = [None] * largest, np.full(largest, np.inf)

def search(kept, free):
    without = {column: rss(kept + [other for other in free if other != column]) for column in free}
    free = sorted(free, key=without.get, reverse=True)
    for place in reversed(range(min(len(free), largest - len(kept)))):
        subset, index = kept + free[:place + 1], len(kept) + place
        if (found := rss(subset)) < least[index]:
            subsets[index], least[index] = subset, found
        if without[free[place]] < least[index:len(kept) + len(free) - 1].max(initial=0):
            search(kept + free[:place], free[place + 1:])

search([], usable))",
                R"(subsets <- vector("list", largest)
least <- rep(Inf, largest)
search <- function(kept, free) {
  without <- vapply(seq_along(free), function(place) rss(c(kept, free[-place])), 0)
  free <- free[order(-without)]
  without <- sort(without, decreasing = TRUE)
  for (place in rev(seq_len(min(length(free), largest - length(kept))))) {
    subset <- c(kept, head(free, place))
    size <- length(subset)
    if (rss(subset) < least[size]) {
      subsets[[size]] <<- subset
      least[size] <<- rss(subset)
    }
    sizes <- seq(size, length.out = length(free) - place)
    if (without[place] < max(0, least[sizes], na.rm = TRUE)) search(head(subset, -1), tail(free, -place))
  }
}
search(integer(), usable))");
}

void writeChosenSubset(ScriptWriter& script, int size) {
    script.code(R"(rss_by_size = [rss(subset) for subset in subsets]
for subset, squares in zip(subsets, rss_by_size):
    print(len(subset), squares, [names[column] for column in sorted(subset)]))",
                R"(rss_by_size <- vapply(subsets, rss, 0)
for (subset in subsets) writeLines(paste(length(subset), rss(subset), toString(names[sort(subset)]))))");
    script.section(App::tr("The subset of the chosen size, in the original units."));
    script.code(
        size == 0
            ? script.pick("chosen = []", "chosen <- integer()")
            : script.pick("chosen = sorted(subsets[%1 - 1])", "chosen <- sort(subsets[[%1]])").arg(size));
    script.code(R"(names, weights = [names[column] for column in chosen], solve(chosen) / scale[chosen]
intercept = y[train].mean() - centre[chosen] @ weights
predicted = y[train].mean() + (X - centre)[:, chosen] @ weights
print("intercept", intercept)
for name, weight in zip(names, weights):
    print(name, weight))",
                R"(names <- names[chosen]
weights <- qr.coef(factored(chosen), t) / scale[chosen]
intercept <- mean(y[train]) - sum(centre[chosen] * weights)
predicted <- mean(y[train]) + drop(sweep(X, 2, centre)[, chosen, drop = FALSE] %*% weights)
writeLines(paste(c("intercept", names), c(intercept, weights))))");
}

} // namespace

QString subsetScript(ScriptLanguage language, const ScriptData& data, SubsetMethod method, int size) {
    const Sample training = data.training();
    const LinearProblem problem(GapFilling(training.features).filled(training));
    const RegressionTable table = problem.regressionTable();
    // leaps refuses one column, and reorders or drops those that are nearly dependent.
    const bool suitsLeaps = language == ScriptLanguage::R && table.modelFreedom > 1 &&
                            table.modelFreedom <= 50 && problem.dependentColumns().empty() &&
                            table.conditionNumber < 1e5 && table.residualStandardError > 0;

    ScriptWriter script(language);
    script.comment(
        App::tr("Sentei’s subset selection: least squares on some of the columns, for each size."));
    script.comment(App::tr("Where subsets fit equally well, this script may choose another of them."));
    writeScriptData(script, data, suitsLeaps ? QStringList("library(leaps)") : QStringList());
    writeGapFilling(script, data);
    writeCodedColumns(script, data);
    writeUnitColumns(script, problem.constantColumns());
    script.section(App::tr("One subset of each size, up to the rank of the columns."));
    script.code(script.pick("largest = %1", "largest <- %1").arg(table.modelFreedom));
    if (suitsLeaps) {
        writeLeaps(script, method);
    } else if (method == SubsetMethod::Forward) {
        writeForwardSteps(script);
    } else if (method == SubsetMethod::Backward) {
        writeBackwardSteps(script);
    } else {
        writeBranchAndBound(script);
    }
    writeChosenSubset(script, size);
    writeScriptScores(script, data);
    return script.text();
}

} // namespace sentei::app
