#include "app/labs/common/arrangement.h"
#include "app/labs/common/estimate_digits.h"
#include "app/labs/common/settings.h"
#include "app/labs/path/chosen_fit.h"
#include "app/labs/path/figures.h"
#include "app/tables/linear_notices.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::path_lab {
namespace {

RegressionTable leastSquaresTable(const LinearData& data, const std::stop_token& stop) {
    return data.problem.regressionTable(stop);
}

Cell boldCell(const QString& text) {
    return {text, {Role::Fit, Emphasis::Strong}};
}

/// Estimates, standard errors, t, p and VIF, and a last column for a penalised fit.
Grid regressionGrid(const RegressionTable& table, const CoefficientPaths& paths, const LinearModel& penalised,
                    const QString& penalisedName) {
    const QStringList& names = paths.data->names;
    const EstimateDigits enough(paths.data->sample.train, {}, 1e-3);
    const int digits = std::max(enough.neededBy(paths.leastSquaresModel, 4), enough.neededBy(penalised, 4));
    Grid grid{{{{{},
                 boldCell(tr("estimate")),
                 boldCell(tr("std. error")),
                 boldCell("t"),
                 boldCell("p"),
                 boldCell("VIF"),
                 {penalisedName, {Role::Price, Emphasis::Strong}}},
                GridRow::Kind::Header}}};
    const auto addRow = [&](const QString& name, const Estimate& estimate, double shrunk) {
        constexpr double significance = 0.05;
        const QString p = numberText(estimate.p, 2);
        grid.rows.push_back({{{name},
                              {numberText(estimate.value, digits)},
                              {numberText(estimate.standardError, 4)},
                              {numberText(estimate.t)},
                              estimate.p < significance ? boldCell(p) : Cell{p},
                              {numberText(estimate.vif)},
                              {numberText(shrunk, digits), {Role::Price}}}});
    };
    addRow(tr("(intercept)"), table.intercept, penalised.intercept());
    const std::vector<double> shrunk = penalised.coefficients();
    for (int column = 0; column < names.size(); ++column) {
        addRow(names[column], table.coefficients[column], shrunk[column]);
    }
    return answerPart(grid);
}

Grid regressionSummaryGrid(const RegressionTable& table) {
    Grid grid;
    for (const auto& [name, value] :
         {std::pair{QStringLiteral("R²"), table.rSquared},
          {tr("Adjusted R²"), table.adjustedRSquared},
          {tr("Residual standard error"), table.residualStandardError},
          {tr("F on %1 and %2 degrees of freedom").arg(table.modelFreedom).arg(table.residualFreedom),
           table.f},
          {tr("p of F"), table.fP},
          {tr("Condition number"), table.conditionNumber}}) {
        grid.rows.push_back({{{name}, {numberText(value, 4)}}});
    }
    return answerPart(grid);
}

QString tableSentence(const RegressionTable& table) {
    if (const QStringList reasons = app::regressionTableNotices(table); !reasons.isEmpty()) {
        return reasons.join(u' ');
    }
    double largestVif = gap;
    for (const Estimate& estimate : table.coefficients) {
        largestVif = std::fmax(largestVif, estimate.vif);
    }
    const auto significant =
        std::ranges::count_if(table.coefficients, [](const Estimate& estimate) { return estimate.p < 0.05; });
    return (largestVif > 10
                ? tr("Least squares explains %1 of the variance. Coefficients with p below 0.05 are in bold: %3 of %2. The largest VIF is %4; over 10 warns of collinearity.")
                : tr("Least squares explains %1 of the variance. Coefficients with p below 0.05 are in bold: %3 of %2. The largest VIF is %4."))
        .arg(percentText(table.rSquared))
        .arg(table.coefficients.size())
        .arg(significant)
        .arg(numberText(largestVif, digitsThatTellApart(largestVif, 10)));
}

Frame computeTable(const Scene& scene, Context& context) {
    const ChosenFit fit(scene, context);
    Frame frame = frameOf(fit, scene, context);
    const auto table = context.stage<leastSquaresTable>(fit.data);
    frame.figures = {
        {"table", tr("Least squares, beside the penalised fit"),
         regressionGrid(table, fit.paths, fit.model, penaltyKey.labelOf(fit.paths->penalty.kind))},
        {"summary", tr("Least squares as a whole"), regressionSummaryGrid(table)},
        residualFigure(fit.sample(), fit.fitted)};
    arrangeInRows(frame.figures, {{0.63}, {0.37, {1, 1}}});
    frame.sentence = tableSentence(table);
    return frame;
}

} // namespace

View tableView() {
    return viewOfFit("table", tr("Table"), computeTable,
                     {targetKey, featuresKey, penaltyKey, lambdaKey, standardizeKey});
}

} // namespace sentei::labs::path_lab
