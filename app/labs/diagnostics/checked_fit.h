#pragma once

#include "app/labs/common/split_sample.h"
#include "app/labs/diagnostics/lab.h"
#include "core/linear/linear_problem.h"
#include "core/linear/residual_checks.h"
#include "core/linear/residual_remedies.h"

#include <optional>

namespace sentei::labs::diagnostics_lab {

/// None for a table, whose remedies are its own derived columns.
Remedy remedyOf(const Scene& scene);
/// A place on the plot of the data, which may show logs, in the data's own units.
Xy beforeRemedy(Xy shown, Remedy remedy);

/// The rows to fit, with the user's edits and the remedy.
struct FittedRows {
    SplitSample sample;
    Remedy remedy = Remedy::None;
    /// Whether there is one feature of numbers, and perhaps the remedy's square of it.
    bool hasOneFeature = false;
    /// If so, the axes of the data. A point that is dragged within them does not move them.
    Axis xAxis;
    Axis yAxis;

    /// Whether the model is a straight line in that feature.
    bool isLine() const { return hasOneFeature && remedy != Remedy::Square; }
    /// The features at these values of that one.
    Table featuresAt(const std::vector<double>& x) const;
};

/// Throws `UserError` for a table that is too wide.
Staged<FittedRows> fittedRowsOf(const Scene& scene, Context& context);

/// Least squares, and what its residuals say. Rows are counted among the training rows.
struct CheckedFit {
    LinearProblem problem;
    RegressionTable table;
    RowDiagnostics rows;
    ResidualChecks checks;
    /// What would mend a bend or an unequal spread. At most one is set.
    std::optional<Logged> logs;
    std::optional<ProductTerm> term;
    QStringList notices;

    int rowCount() const { return static_cast<int>(rows.fitted.size()); }
    int rank() const { return table.modelFreedom + 1; }
    double meanLeverage() const { return static_cast<double>(rank()) / rowCount(); }
    /// The row of the largest Cook's distance. One of leverage 1 counts as larger still.
    int mostInfluential() const;
    /// A bend alone changes the residuals' sizes. Beside one, the spread counts only if it is the clearer of
    /// the two, or logs mend both.
    bool isUneven() const {
        return checks.spread.isClear && (!checks.bend.isClear || logs || checks.spread.p < checks.bend.p);
    }
};

/// The fit and its rows, with nothing tested yet.
CheckedFit uncheckedFit(const FittedRows& data, const std::stop_token& stop);
CheckedFit checkFit(const FittedRows& data, CheckedFit fit, const std::stop_token& stop);

/// The same model on all rows but one.
struct FitWithout {
    LinearProblem problem;
    RegressionTable table;
};

/// The row must have a leverage under 1.
FitWithout fitWithout(const FittedRows& data, int index, const std::stop_token& stop);

/// The coded columns, by how many standard errors their weights move, most first. With no other fit, in their
/// own order.
std::vector<int> columnsByShift(const CheckedFit& fit, const FitWithout* without);

} // namespace sentei::labs::diagnostics_lab
