#include "app/drills/own_table/regression_questions.h"

#include "app/drills/own_table/listed_kind.h"
#include "core/linear/linear_problem.h"

#include <algorithm>

namespace sentei::drills {
namespace {

using ui::Figure;

/// A column of X: a feature of numbers, or one level of a category.
struct RegressionTerm {
    const Column* feature = nullptr;
    /// 0 for a feature of numbers.
    std::size_t level = 0;
    QString name;
    Estimate estimate;

    double valueAt(int row) const {
        const double value = feature->values[row];
        return level == 0 ? value : static_cast<double>(value == static_cast<double>(level));
    }
};

struct OwnRegression {
    const Sample& sample;
    RegressionTable table;
    std::vector<RegressionTerm> terms;
    /// What every prompt begins with.
    QString opening;

    QString target() const { return markedName(sample.target.name); }
};

Figure estimatesFigure(const OwnRegression& fit, int digits) {
    const auto line = [digits](const QString& name, const Estimate& estimate) {
        return QStringList{name, shown(estimate.value, digits), shown(estimate.standardError, digits)};
    };
    std::vector<QStringList> rows{{tr("Term"), tr("Estimate"), tr("Standard error")},
                                  line(tr("Intercept"), fit.table.intercept)};
    for (const RegressionTerm& term : fit.terms) {
        rows.push_back(line(term.name, term.estimate));
    }
    return gridFigure({}, rows);
}

Question askOwnPrediction(const OwnRegression& fit, int row) {
    Numbers operands{fit.table.intercept.value};
    for (const RegressionTerm& term : fit.terms) {
        operands.insert(operands.end(), {term.estimate.value, term.valueAt(row)});
    }
    const PrintedSum sum = printedSum(operands, [](const Numbers& numbers) {
        Worked prediction = numbers.front();
        for (std::size_t place = 1; place < numbers.size(); place += 2) {
            prediction = prediction + Worked(numbers[place]) * numbers[place + 1];
        }
        return prediction;
    });
    QStringList values;
    for (const Column& feature : fit.sample.features.columns) {
        const double value = feature.values[row];
        values << markedName(feature.name) + " = " +
                      (feature.isCategory() ? markedName(feature.levels[static_cast<std::size_t>(value)])
                                            : shown(value, sum.digits));
    }
    QString solution =
        tr("Add each estimate times its term’s value to the intercept: $ŷ = %1$.").arg(sum.working);
    if (std::ranges::any_of(fit.sample.features.columns, &Column::isCategory)) {
        solution += u'\n' + tr("The term of a level is 1 if the case has that level, and 0 otherwise.");
    }
    return {.prompt =
                fit.opening + tr("What does the model predict for this case?\n%1").arg(values.join("; ")),
            .figures = {estimatesFigure(fit, sum.digits)},
            .answer = sum.value,
            .slips = {{sum.value - fit.table.intercept.value, "intercept-left-out"}},
            .solution = solution};
}

Question askOwnTValue(const OwnRegression& fit, const RegressionTerm& term) {
    const Estimate& estimate = term.estimate;
    const PrintedSum sum = printedSum({estimate.value, estimate.standardError}, [](const Numbers& numbers) {
        // Always in brackets, since either may be written with a power of ten.
        return Worked(
            {numbers[0], numbers[1]}, [](const Numbers& each) { return each[0] / each[1]; }, "(%1)/(%2)");
    });
    return {.prompt = fit.opening + tr("What is the $t$ value of the term “%1”?").arg(markedName(term.name)),
            .figures = {estimatesFigure(fit, sum.digits)},
            .answer = sum.value,
            .slips = {{1 / sum.value, "t-ratio-misread"},
                      {sum.value * std::sqrt(fit.sample.rowCount()), "standard-error-divided-again"}},
            .solution = tr("Divide the estimate by its standard error: $t = %1$.").arg(sum.working)};
}

Question askOwnInterval(const OwnRegression& fit, const RegressionTerm& term, bool isUpper) {
    const Estimate& estimate = term.estimate;
    const double critical = criticalT(0.95, fit.table.residualFreedom);
    const PrintedSum sum =
        printedSum({estimate.value, critical, estimate.standardError}, [isUpper](const Numbers& numbers) {
            const Worked margin = Worked(numbers[1]) * numbers[2];
            return isUpper ? numbers[0] + margin : numbers[0] - margin;
        });
    const QString question =
        isUpper
            ? tr("What is the upper limit of the 95% confidence interval for the coefficient of “%1”? The critical value is $t* = %2$.")
            : tr("What is the lower limit of the 95% confidence interval for the coefficient of “%1”? The critical value is $t* = %2$.");
    const double step = isUpper ? estimate.standardError : -estimate.standardError;
    return {.prompt = fit.opening + question.arg(markedName(term.name), shown(critical, sum.digits)),
            .figures = {estimatesFigure(fit, sum.digits)},
            .answer = sum.value,
            .slips = {{estimate.value + step, "critical-value-dropped"},
                      {critical * step, "interval-centred-on-zero"}},
            .solution = tr("The interval reaches $t*$ standard errors to each side of the estimate: $%1$.")
                            .arg(sum.working)};
}

Question meaningOfSlope(const OwnRegression& fit, const RegressionTerm& term) {
    const auto said = [&](const QString& sentence) {
        return sentence.arg(markedName(term.name), fit.target(), shown(term.estimate.value));
    };
    return {
        .choices =
            {{said(tr("Other things being equal, 1 more of “%1” changes the predicted “%2” by %3."))},
             {said(tr("Other things being equal, 1 more of “%2” changes the predicted “%1” by %3.")),
              "coefficient-misread"},
             {said(tr("Other things being equal, doubling “%1” always changes the predicted “%2” by %3.")),
              "coefficient-misread"},
             {said(tr("The fit proves that raising “%1” by 1 would cause the real “%2” to change by %3.")),
              "coefficient-read-as-cause"}},
        .solution = said(tr(
            "Two cases that differ only by 1 in “%1” have predictions of “%2” that differ by the coefficient, %3. The fit alone does not show a cause."))};
}

Question meaningOfLevel(const OwnRegression& fit, const RegressionTerm& term) {
    const QString level = markedName(term.feature->levels[term.level]);
    const QString reference = markedName(term.feature->levels.front());
    const QString weight = shown(term.estimate.value);
    const auto compared = [&](const QString& sentence) {
        return sentence.arg(fit.target(), level, weight, reference);
    };
    const QString difference =
        tr("Other things being equal, the predicted “%1” for “%2” minus that for “%4” is %3.");
    return {
        .choices =
            {{compared(difference)},
             {difference.arg(fit.target(), reference, weight, level), "reference-level-misread"},
             {tr("Whatever the other features are, the predicted “%1” for “%2” is %3.")
                  .arg(fit.target(), level, weight),
              "reference-level-misread"},
             {compared(tr(
                  "The fit proves that a change from “%4” to “%2” would cause the real “%1” to change by %3.")),
              "coefficient-read-as-cause"}},
        .solution = compared(tr(
            "“%4” has no term, so it is the reference level. With “%2” in its place, the predicted “%1” changes by the coefficient, %3. The fit alone does not show a cause."))};
}

Question askOwnMeaning(const OwnRegression& fit, const RegressionTerm& term) {
    if (shown(term.estimate.value) == u"0") {
        return {};
    }
    Question question = term.level == 0 ? meaningOfSlope(fit, term) : meaningOfLevel(fit, term);
    question.prompt = fit.opening + tr("What does the coefficient of “%1” mean?").arg(markedName(term.name));
    question.figures = {estimatesFigure(fit, usualDigits)};
    return question;
}

} // namespace

std::vector<Kind> regressionKindsOn(const Sample& sample, const QString& tableName) {
    const LinearProblem problem(sample);
    OwnRegression fit{sample, problem.regressionTable()};
    if (!std::ranges::all_of(fit.table.coefficients,
                             [](const Estimate& each) { return std::isfinite(each.t); })) {
        return {};
    }
    for (const Column& feature : sample.features.columns) {
        const std::size_t end = std::max<std::size_t>(feature.levels.size(), 1);
        for (std::size_t level = feature.isCategory() ? 1 : 0; level < end; ++level) {
            const std::size_t index = fit.terms.size();
            fit.terms.push_back({&feature, level, cellName(problem.columnNames().at(index)),
                                 fit.table.coefficients.at(index)});
        }
    }
    fit.opening = tr("“%1” was fitted by least squares on %2 rows of %3.")
                      .arg(fit.target(), QString::number(sample.rowCount()), markedName(tableName)) +
                  u'\n';
    const std::vector<int> rows = caseRowsOf(sample);
    std::vector<Kind> kinds;
    addListedKind(kinds, {"table-prediction", "least-squares"}, rows.size(),
                  [&](int index) { return askOwnPrediction(fit, rows[index]); });
    addListedKind(kinds, {"table-coefficient", "least-squares", Form::Choice}, fit.terms.size(),
                  [&](int index) { return askOwnMeaning(fit, fit.terms[index]); });
    addListedKind(kinds, {"table-t-value", "inference"}, fit.terms.size(),
                  [&](int index) { return askOwnTValue(fit, fit.terms[index]); });
    addListedKind(kinds, {"table-interval", "inference"}, 2 * fit.terms.size(),
                  [&](int index) { return askOwnInterval(fit, fit.terms[index / 2], index % 2 == 0); });
    return kinds;
}

} // namespace sentei::drills
