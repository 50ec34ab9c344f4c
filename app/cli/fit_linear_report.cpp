#include "app/cli/fit_linear_report.h"

#include "app/cli/linear_terms.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"

#include <QJsonArray>

#include <algorithm>
#include <iterator>

namespace sentei::app {
namespace {

QJsonObject intervalsJson(const QStringList& names, const RegressionTable& table, double level) {
    const auto ends = [&](const Estimate& estimate) {
        const auto [low, high] = confidenceInterval(estimate, level, table.residualFreedom);
        return QJsonArray{low, high};
    };
    QJsonObject intervals{{interceptTerm(), ends(table.intercept)}};
    for (qsizetype column = 0; column < names.size(); ++column) {
        intervals[names[column]] = ends(table.coefficients[column]);
    }
    return intervals;
}

QJsonObject diagnosticsJson(const RowDiagnostics& diagnostics, const std::vector<int>& rows) {
    const auto list = [](const auto& values) {
        QJsonArray array;
        std::ranges::copy(values, std::back_inserter(array));
        return array;
    };
    std::vector<int> numbers(rows.size());
    std::ranges::transform(rows, numbers.begin(), [](int row) { return row + 1; });
    return {{"row", list(numbers)},
            {"fitted", list(diagnostics.fitted)},
            {"residuals", list(diagnostics.residuals)},
            {"leverage", list(diagnostics.leverage)},
            {"standardized_residuals", list(diagnostics.standardizedResiduals)},
            {"cooks_distance", list(diagnostics.cooksDistance)}};
}

QString diagnosticsText(const RowDiagnostics& diagnostics, const std::vector<int>& rows) {
    QList<QStringList> lines{{App::tr("Row"), App::tr("Fitted value"), App::tr("Residual"),
                              App::tr("Leverage"), App::tr("Standardised residual"),
                              App::tr("Cook’s distance")}};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        lines.append({QString::number(rows[index] + 1), numberText(diagnostics.fitted[index]),
                      numberText(diagnostics.residuals[index]), numberText(diagnostics.leverage[index], 4),
                      numberText(diagnostics.standardizedResiduals[index], 4),
                      numberText(diagnostics.cooksDistance[index], 4)});
    }
    return textTable(lines, 0);
}

QString anovaText(const RegressionTable& table) {
    const auto cells = [](const QString& name, double squares, int freedom) {
        return QStringList{name, numberText(squares), QString::number(freedom),
                           numberText(freedom > 0 ? squares / freedom : gap)};
    };
    return textTable(
        {{App::tr("Analysis of variance"), App::tr("Sum of squares"), App::tr("Degrees of freedom"),
          App::tr("Mean square")},
         cells(App::tr("Regression (ESS)"), table.explainedSquares, table.modelFreedom),
         cells(App::tr("Residual (RSS)"), table.residualSquares, table.residualFreedom),
         cells(App::tr("Total (TSS)"), table.totalSquares, table.modelFreedom + table.residualFreedom)});
}

QString leastSquaresText(const QStringList& names, const RegressionTable& table, double level, int digits) {
    const QString percent = numberText(100 * level, 10) + u'%';
    QList<QStringList> rows{{App::tr("Term"), App::tr("Estimate"), App::tr("Standard error"), "t", "p",
                             App::tr("Lower %1").arg(percent), App::tr("Upper %1").arg(percent), "VIF"}};
    const auto cells = [&](const QString& name, const Estimate& estimate) {
        const auto [low, high] = confidenceInterval(estimate, level, table.residualFreedom);
        return QStringList{name,
                           numberText(estimate.value, digits),
                           numberText(estimate.standardError),
                           numberText(estimate.t, 4),
                           numberText(estimate.p, 3),
                           numberText(low, digits),
                           numberText(high, digits)};
    };
    rows << cells(App::tr("(intercept)"), table.intercept);
    for (qsizetype column = 0; column < names.size(); ++column) {
        const Estimate& estimate = table.coefficients[column];
        rows << (cells(names[column], estimate) << numberText(estimate.vif, 4));
    }
    const QList<QStringList> summary{
        {App::tr("Residual standard error"), numberText(table.residualStandardError)},
        {App::tr("R²"), numberText(table.rSquared)},
        {App::tr("Adjusted R²"), numberText(table.adjustedRSquared)},
        {App::tr("F on %1 and %2 degrees of freedom")
             .arg(QString::number(table.modelFreedom), QString::number(table.residualFreedom)),
         numberText(table.f)},
        {App::tr("p of that F"), numberText(table.fP, 3)},
        {"AIC", numberText(table.aic)},
        {"BIC", numberText(table.bic)},
        {App::tr("Condition number"), numberText(table.conditionNumber)}};
    return App::tr("Least squares") + "\n\n" + textTable(rows) + u'\n' + anovaText(table) + u'\n' +
           textTable(summary);
}

QString penalisedText(const QStringList& names, const LinearReport& report, int digits) {
    QList<QStringList> rows{{App::tr("Term"), App::tr("Estimate"), "VIF"},
                            {App::tr("(intercept)"), numberText(report.model.intercept(), digits)}};
    const std::vector<double> values = report.model.coefficients();
    for (qsizetype column = 0; column < names.size(); ++column) {
        rows.append({names[column], numberText(values[column], digits),
                     numberText(report.table.coefficients[column].vif, 4)});
    }
    const QList<QStringList> summary{{App::tr("Coefficients that are not 0"),
                                      QString::number(names.size() - std::ranges::count(values, 0))},
                                     {App::tr("Condition number"), numberText(report.table.conditionNumber)}};
    return penaltyHeading(report.penalty, report.lambda) + "\n\n" + textTable(rows) + u'\n' +
           textTable(summary);
}

QString coefficientPathText(const QStringList& names, const LinearReport& report,
                            const labs::EstimateDigits& digits) {
    QList<QStringList> rows{QStringList{"λ", App::tr("(intercept)")} + names};
    for (std::size_t step = 0; step < report.path.size(); ++step) {
        const LinearModel& model = report.path[step];
        const int needed = digits.neededBy(model);
        QStringList row{numberText(report.pathLambdas[step]), numberText(model.intercept(), needed)};
        for (const double value : model.coefficients()) {
            row << numberText(value, needed);
        }
        rows << row;
    }
    return textTable(rows, 0);
}

QString knotsText(const QStringList& names, const std::vector<LassoKnot>& knots) {
    QList<QStringList> rows{{App::tr("Knot"), "λ"}};
    for (const LassoKnot& knot : knots) {
        const QString event = knot.enters ? App::tr("%1 enters") : App::tr("%1 drops out");
        rows.append({event.arg(names[knot.column]), numberText(knot.lambda)});
    }
    return textTable(rows);
}

} // namespace

QJsonObject LinearReport::json() const {
    const QStringList names = termNames(columnNames);
    QJsonObject result = modelJson(names, lambda, model);
    result["converged"] = converged;
    result["vif"] = estimatesJson(names, table, &Estimate::vif);
    result["condition_number"] = table.conditionNumber;
    if (isLeastSquares()) {
        result["standard_errors"] = estimatesJson(names, table, &Estimate::standardError);
        result["t_values"] = estimatesJson(names, table, &Estimate::t);
        result["p_values"] = estimatesJson(names, table, &Estimate::p);
        result["residual_standard_error"] = table.residualStandardError;
        result["degrees_of_freedom"] =
            QJsonObject{{"model", table.modelFreedom}, {"residual", table.residualFreedom}};
        result["adjusted_r2"] = table.adjustedRSquared;
        result["f_value"] = table.f;
        result["f_p_value"] = table.fP;
        result["level"] = level;
        result["intervals"] = intervalsJson(names, table, level);
        result["anova"] = QJsonObject{{"regression", table.explainedSquares},
                                      {"residual", table.residualSquares},
                                      {"total", table.totalSquares}};
        result["aic"] = table.aic;
        result["bic"] = table.bic;
    }
    if (diagnostics) {
        result["diagnostics"] = diagnosticsJson(*diagnostics, rows);
    }
    if (!path.empty()) {
        QJsonArray steps;
        for (std::size_t step = 0; step < path.size(); ++step) {
            steps.append(modelJson(names, pathLambdas[step], path[step]));
        }
        result["path"] = steps;
    }
    if (knots) {
        QJsonArray events;
        for (const LassoKnot& knot : *knots) {
            events.append(QJsonObject{{"lambda", knot.lambda},
                                      {knot.enters ? "enters" : "leaves", names[knot.column]}});
        }
        result["knots"] = events;
    }
    return result;
}

QString LinearReport::text(const labs::EstimateDigits& digits) const {
    const QStringList names = termNames(columnNames);
    const int needed = digits.neededBy(model);
    QString result = isLeastSquares() ? leastSquaresText(names, table, level, needed)
                                      : penalisedText(names, *this, needed);
    if (!path.empty()) {
        result += u'\n' + coefficientPathText(names, *this, digits);
    }
    const auto canBePrinted = [&](const LinearModel& each) { return digits.canSuffice(each); };
    if (!canBePrinted(model) || !std::ranges::all_of(path, canBePrinted)) {
        result +=
            u'\n' +
            App::tr(
                "Even in full, the estimates may have too few digits to reproduce the fit. Subtract a typical value from each column, and fit again.") +
            u'\n';
    }
    if (knots) {
        result += u'\n' + knotsText(names, *knots);
    }
    if (diagnostics) {
        result += u'\n' + diagnosticsText(*diagnostics, rows);
    }
    return result;
}

} // namespace sentei::app
