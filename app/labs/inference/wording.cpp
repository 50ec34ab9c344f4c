#include "app/labs/inference/wording.h"

#include "app/labs/common/readout_labels.h"

#include <algorithm>
#include <cmath>

namespace sentei::labs::inference_lab {
namespace {

/// Below this a double soon runs out, and p comes as 0.
constexpr double leastPrintedP = 1e-300;

QString pCellText(double p) {
    return p < leastPrintedP ? "< " + numberText(leastPrintedP) : numberText(p, 2);
}

GridRow headerRow(const QStringList& names) {
    GridRow row{.kind = GridRow::Kind::Header};
    for (const QString& name : names) {
        row.cells.push_back({name, {Role::Neutral}});
    }
    return row;
}

} // namespace

int digitsOf(const Interval& interval) {
    const double ratio = std::max(-interval.low, interval.high) / (interval.high - interval.low);
    return std::isnormal(ratio) ? std::clamp(static_cast<int>(std::ceil(std::log10(ratio))) + 2, 3, 15) : 3;
}

QString intervalText(const Interval& interval) {
    const int digits = digitsOf(interval);
    return isGap(interval.low)
               ? numberText(gap)
               : QStringLiteral("[%1, %2]")
                     .arg(numberText(interval.low, digits), numberText(interval.high, digits));
}

std::vector<double> endsOf(const Interval& interval) {
    return {interval.low, interval.high};
}

QString pClause(double p, double level) {
    return p < leastPrintedP ? "p " + pCellText(p)
                             : "p = " + numberText(p, digitsThatTellApart(p, 1 - level));
}

QString workingLine(QString pattern, const std::vector<double>& operands,
                    const std::function<double(const std::vector<double>&)>& work) {
    const auto isFinite = [](double value) { return std::isfinite(value); };
    if (!std::ranges::all_of(operands, isFinite) || !isFinite(work(operands))) {
        return {};
    }
    for (const QString& text : workingTexts(operands, work)) {
        pattern = pattern.arg(text);
    }
    return pattern;
}

Formula marginFormula(const RegressionTable& table, const Forecast& forecast, double level, bool isOfNewRow) {
    const double ownNoise = isOfNewRow ? 1 : 0;
    return {
        isOfNewRow ? "inference-prediction" : "inference-confidence",
        workingLine("± %1 × %2 × √%3 = ±%4",
                    {criticalT(level, table.residualFreedom), table.residualStandardError,
                     ownNoise + forecast.leverage},
                    [](const std::vector<double>& each) { return each[0] * each[1] * std::sqrt(each[2]); })};
}

QString whyUntestable(const RegressionTable& table) {
    if (table.residualFreedom == 0) {
        return tr(
            "The fit has as many free weights as there are rows, so none is left to measure the noise. Intervals and tests need more rows.");
    }
    if (isGap(table.rSquared)) {
        return tr("The target is constant, so there is nothing to explain or to test.");
    }
    if (table.modelFreedom == 0) {
        return tr("No feature varies, so there is no slope to estimate or to test.");
    }
    if (table.residualStandardError == 0) {
        return tr(
            "The fit is perfect, so the noise is estimated as 0: intervals have no width, and t and F are undefined.");
    }
    return {};
}

QStringList tableNotices(const SplitSample& sample) {
    QStringList notices;
    if (!sample.testRows.empty()) {
        notices
            << tr("Rows held out of the fit: %1. Hold out none for the whole table’s intervals and tests.")
                   .arg(sample.testRows.size());
    }
    return notices << tr(
               "Intervals and p-values assume a linear truth, and independent normal noise of one variance.");
}

std::vector<Readout> tableReadouts(const RegressionTable& table, double level) {
    const QString reason = whyUntestable(table);
    const auto readout = [&](const QString& id, double value, Role role, const QString& meaning) {
        return unlabelledReadout(id, value, role, isGap(value) && !reason.isEmpty() ? reason : meaning);
    };
    std::vector<double> weights;
    std::vector<double> errors;
    std::vector<double> pValues;
    std::vector<double> lows;
    std::vector<double> highs;
    for (const Estimate& estimate : table.coefficients) {
        const Interval interval = confidenceInterval(estimate, level, table.residualFreedom);
        weights.push_back(estimate.value);
        errors.push_back(estimate.standardError);
        pValues.push_back(estimate.p);
        lows.push_back(interval.low);
        highs.push_back(interval.high);
    }
    return {
        readout("s", table.residualStandardError, Role::Train,
                tr("The residual standard error, which estimates the noise: √(RSS/(N − k)) for k weights.")),
        readout("freedom", table.residualFreedom, Role::Fit,
                tr("N − k: the rows, less the weights that were fitted.")),
        readout("critical_t", criticalT(level, table.residualFreedom), Role::Fit,
                tr("How many standard errors an interval reaches on each side.")),
        readout("r_squared", table.rSquared, Role::Fit, tr("ESS/TSS, the share that the fit explains.")),
        readout(
            "adjusted_r_squared", table.adjustedRSquared, Role::Fit,
            tr("R² with each sum of squares taken per degree of freedom, so that a useless feature can lower it.")),
        readout("f", table.f, Role::Fit, tr("Tests that all the slopes are 0.")),
        {"f_p", table.fP},
        readout("aic", table.aic, Role::Fit, tr("Misfit plus a penalty for each weight. Lower is better.")),
        {"bic", table.bic},
        {"ess", table.explainedSquares},
        {"rss", table.residualSquares},
        {"tss", table.totalSquares},
        {"intercept", table.intercept.value},
        {"weights", weights},
        {"standard_errors", errors},
        {"p_values", pValues},
        {"lower_limits", lows},
        {"upper_limits", highs}};
}

std::vector<Readout> forecastReadouts(const Forecast& forecast) {
    return {unlabelledReadout("prediction", forecast.value, Role::Fit,
                              tr("The prediction for the new case. It needs a value of every feature."),
                              digitsOf(forecast.confidence)),
            {"leverage", forecast.leverage},
            unlabelledReadout("confidence_interval", endsOf(forecast.confidence), confidenceRole, {}),
            unlabelledReadout("prediction_interval", endsOf(forecast.prediction), predictionRole, {})};
}

Readout testCoverage(const std::vector<Forecast>& forecasts, const Column& target) {
    double covered = 0;
    double tried = 0;
    for (std::size_t row = 0; row < forecasts.size(); ++row) {
        covered += forecasts[row].prediction.covers(target.values[row]) ? 1 : 0;
        tried += isGap(forecasts[row].prediction.low) ? 0 : 1;
    }
    return {.id = "test_coverage",
            .value = tried > 0 ? covered / tried : gap,
            .label = tr("Test rows inside"),
            .role = Role::Test,
            .note = tr("Of the held-out rows that have a prediction interval, the share that lie inside it."),
            .asPercent = true};
}

Link termLink(int column) {
    return {.term = "column-" + QString::number(column)};
}

Grid coefficientGrid(const std::vector<std::string>& names, const RegressionTable& table, double level,
                     bool isFull) {
    const QStringList tests = isFull ? QStringList{tr("SE"), "t", "p"} : QStringList();
    Grid grid{.rows = {headerRow(QStringList{tr("Term"), tr("Estimate")} + tests
                                 << tr("%1 interval").arg(percentText(level)))}};
    const auto addRow = [&](const QString& name, const Estimate& estimate, const Link& link) {
        const Interval interval = confidenceInterval(estimate, level, table.residualFreedom);
        GridRow row{.cells = {{name}, {numberText(estimate.value, digitsOf(interval))}}, .link = link};
        if (isFull) {
            row.cells.insert(
                row.cells.end(),
                {{numberText(estimate.standardError)}, {numberText(estimate.t)}, {pCellText(estimate.p)}});
        }
        row.cells.push_back({intervalText(interval),
                             {Role::Fit, estimate.p < 1 - level ? Emphasis::Strong : Emphasis::Normal}});
        grid.rows.push_back(row);
    };
    addRow(tr("(intercept)"), table.intercept, {});
    for (int column = 0; column < std::ssize(names); ++column) {
        addRow(QString::fromStdString(names[column]), table.coefficients[column], termLink(column));
    }
    return answerPart(grid);
}

Grid anovaGrid(const RegressionTable& table) {
    const QStringList sums = std::isfinite(table.totalSquares)
                                 ? sumTexts({table.explainedSquares, table.residualSquares}, 4)
                                 : QStringList(3, numberText(gap));
    const auto row = [](const Cell& name, const QString& term, const QString& sum, int freedom,
                        double squares) {
        return GridRow{.cells = {name,
                                 {sum},
                                 {numberText(freedom)},
                                 {numberText(freedom > 0 ? squares / freedom : gap, 4)}},
                       .link = {.term = term}};
    };
    Grid grid{.rows = {headerRow({tr("Source"), tr("Sum of squares"), tr("df"), tr("Mean square"), "F", "p"}),
                       row({tr("Regression"), {Role::Rival}}, "ess", sums[0], table.modelFreedom,
                           table.explainedSquares),
                       row({tr("Residual"), {Role::Price}}, "rss", sums[1], table.residualFreedom,
                           table.residualSquares),
                       row({tr("Total")}, "tss", sums[2], table.modelFreedom + table.residualFreedom,
                           table.totalSquares)}};
    grid.rows[1].cells.insert(grid.rows[1].cells.end(), {{numberText(table.f)}, {pCellText(table.fP)}});
    return answerPart(grid);
}

} // namespace sentei::labs::inference_lab
