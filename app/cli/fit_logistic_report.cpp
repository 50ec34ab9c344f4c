#include "app/cli/fit_logistic_report.h"

#include "app/cli/linear_terms.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace sentei::app {
namespace {

QJsonObject logisticModelJson(const QStringList& names, double lambda, const LogisticModel& model) {
    QJsonObject json = modelJson(names, lambda, model);
    json["deviance"] = model.deviance();
    return json;
}

QString logisticTermsText(const QStringList& names, const LogisticReport& report) {
    const auto cells = [&](const QString& name, double value, const Estimate* tested) {
        QStringList row{name, numberText(value)};
        if (tested != nullptr) {
            row << numberText(tested->standardError) << numberText(tested->t, 4) << numberText(tested->p, 3);
        }
        return row;
    };
    const std::optional<WaldTable>& tests = report.tests;
    QStringList header{App::tr("Term"), App::tr("Estimate")};
    if (tests) {
        header << App::tr("Standard error") << "z" << "p";
    }
    QList<QStringList> rows{
        header << App::tr("Odds ratio"),
        cells(App::tr("(intercept)"), report.model.intercept(), tests ? &tests->intercept : nullptr)};
    const std::vector<double> values = report.model.coefficients();
    for (qsizetype column = 0; column < names.size(); ++column) {
        rows << (cells(names[column], values[column], tests ? &tests->coefficients[column] : nullptr)
                 << numberText(std::exp(values[column]), 4));
    }
    return textTable(rows);
}

QString logisticSummaryText(const LogisticReport& report) {
    QList<QStringList> rows{
        {App::tr("Deviance"), numberText(report.model.deviance())},
        {App::tr("Deviance of the intercept alone"), numberText(report.problem.nullDeviance())}};
    if (!report.tests) {
        const std::vector<double> values = report.model.coefficients();
        rows.append({App::tr("Coefficients that are not 0"),
                     QString::number(std::ssize(values) - std::ranges::count(values, 0))});
    }
    if (report.cvDeviance) {
        rows.append({App::tr("Cross-validated deviance of a row"), numberText(*report.cvDeviance)});
        rows.append({App::tr("Its standard error"), numberText(report.cvDevianceSe)});
    }
    return textTable(rows);
}

QString logisticPathText(const QStringList& names, const LogisticReport& report) {
    QList<QStringList> rows{QStringList{"λ", App::tr("(intercept)")} + names};
    for (std::size_t step = 0; step < report.path.size(); ++step) {
        QStringList row{numberText(report.pathLambdas[step]), numberText(report.path[step].intercept())};
        for (const double value : report.path[step].coefficients()) {
            row << numberText(value);
        }
        rows << row;
    }
    return textTable(rows, 0);
}

} // namespace

QJsonObject LogisticReport::json() const {
    const QStringList names = termNames(problem.leastSquares().columnNames());
    QJsonObject result = logisticModelJson(names, lambda, model);
    result["positive_class"] = QString::fromStdString(target.levels[1]);
    result["null_deviance"] = problem.nullDeviance();
    result["converged"] = model.converged();
    if (tests) {
        const QStringList kinds{"none", "quasi-complete", "complete"};
        result["separation"] = kinds[static_cast<int>(model.separation())];
        result["standard_errors"] = estimatesJson(names, *tests, &Estimate::standardError);
        result["z_values"] = estimatesJson(names, *tests, &Estimate::t);
        result["p_values"] = estimatesJson(names, *tests, &Estimate::p);
    }
    if (cvDeviance) {
        result["cv_deviance"] = QJsonObject{{"mean", *cvDeviance}, {"se", cvDevianceSe}};
    }
    if (!path.empty()) {
        QJsonArray steps;
        for (std::size_t step = 0; step < path.size(); ++step) {
            steps.append(logisticModelJson(names, pathLambdas[step], path[step]));
        }
        result["path"] = steps;
    }
    return result;
}

QString LogisticReport::text() const {
    const QStringList names = termNames(problem.leastSquares().columnNames());
    QString result = App::tr("Logistic regression: the log-odds that %1 is %2")
                         .arg(printable(QString::fromStdString(target.name)),
                              printable(QString::fromStdString(target.levels[1])));
    if (!tests) {
        result += u'\n' + penaltyHeading(penalty, lambda);
    }
    result += "\n\n" + logisticTermsText(names, *this) + u'\n' + logisticSummaryText(*this);
    return path.empty() ? result : result + u'\n' + logisticPathText(names, *this);
}

} // namespace sentei::app
