#include "app/labs/diagnostics/verdict.h"

#include "app/labs/common/texts_apart.h"
#include "app/tables/formula_tokens.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sentei::labs::diagnostics_lab {
namespace {

QString featureName(const Shown& shown, int index) {
    return QString::fromStdString(shown.data.sample.train.features.columns[index].name);
}

QString targetName(const Shown& shown) {
    return QString::fromStdString(shown.data.sample.train.target.name);
}

QString joined(QStringList sentences) {
    sentences.removeAll(QString());
    QString text = sentences.value(0);
    for (const QString& next : sentences.mid(1)) {
        //: Two sentences in a row.
        text = tr("%1 %2").arg(text, next);
    }
    return text;
}

QString forcedText(const Shown& shown, int index) {
    return tr("Row %1 has leverage 1: the fit passes through it whatever its y, so its residual tells nothing.")
        .arg(shown.rowNumber(index));
}

QString influentialText(const Shown& shown, int index) {
    return tr("Row %1 is influential: its Cook’s distance, %2, is above 1.")
        .arg(shown.rowNumber(index), textsApart(shown.fit.rows.cooksDistance[index], 1)[0]);
}

QString outlierText(const Shown& shown, int index, bool isAlone) {
    const RowDiagnostics& rows = shown.fit.rows;
    const QString r = numberText(rows.standardizedResiduals[index]);
    if (isAlone && rows.cooksDistance[index] < 0.5 && rows.leverage[index] <= shown.fit.meanLeverage()) {
        return tr("Row %1 is an outlier, with r = %2, but has too little leverage to steer the fit: its Cook’s distance is only %3.")
            .arg(shown.rowNumber(index), r, numberText(rows.cooksDistance[index]));
    }
    return tr("Row %1 is an outlier, with r = %2.").arg(shown.rowNumber(index), r);
}

QString patternText(const Shown& shown, Finding finding) {
    const ResidualChecks& checks = shown.fit.checks;
    if (finding == Finding::Bend) {
        return tr("The residuals bend, so the model misses some curvature.");
    }
    if (finding == Finding::Spread) {
        return checks.spread.size > 0
                   ? tr("The variance is unequal: the residuals spread out as the fitted value grows.")
                   : tr("The variance is unequal: the residuals close in as the fitted value grows.");
    }
    if (finding == Finding::Tails) {
        return tr(
            "The residuals have heavy tails: extreme ones are more common than under normal noise, so prediction intervals will mislead.");
    }
    return checks.skew.size > 0
               ? tr("The residuals are skewed, with a long upper tail, so prediction intervals will mislead.")
               : tr("The residuals are skewed, with a long lower tail, so prediction intervals will mislead.");
}

QString remedyText(const Shown& shown) {
    const CheckedFit& fit = shown.fit;
    if (fit.term) {
        const QString first = featureName(shown, fit.term->first);
        const QString share = percentText(fit.term->share);
        return fit.term->first == fit.term->second
                   ? tr("Adding the square of %1 would remove %2 of the RSS.").arg(first, share)
                   : tr("Adding the interaction %1 × %2 would remove %3 of the RSS.")
                         .arg(first, featureName(shown, fit.term->second), share);
    }
    if (fit.logs == Logged::Target) {
        return tr("Try the log of %1.").arg(targetName(shown));
    }
    if (fit.logs) {
        return shown.data.hasOneFeature
                   ? tr("Try the logs of %1 and %2.").arg(featureName(shown, 0), targetName(shown))
                   : tr("Try the logs of %1 and of the numeric features.").arg(targetName(shown));
    }
    return {};
}

QString findingText(const Shown& shown, Finding finding, bool isAlone) {
    const ResidualChecks& checks = shown.fit.checks;
    switch (finding) {
    case Finding::Forced:
        return joined(
            {forcedText(shown, shown.fit.mostInfluential()),
             isGap(checks.tails.p) ? QString() : tr("The tests find no clear fault in the other rows.")});
    case Finding::Influential:
        return joined({influentialText(shown, *checks.influential),
                       isAlone ? tr("Click it to see the fit without it.") : QString()});
    case Finding::Outlier:
        return outlierText(shown, *checks.outlier, isAlone);
    case Finding::Spread:
        return joined({patternText(shown, finding),
                       isAlone ? tr("The usual standard errors assume that it is equal.") : QString(),
                       remedyText(shown)});
    case Finding::Bend:
        return joined({patternText(shown, finding), shown.fit.term ? remedyText(shown) : QString()});
    case Finding::Tails:
    case Finding::Skew:
        break;
    }
    return patternText(shown, finding);
}

QString pickedRowText(const Shown& shown, int index) {
    const double h = shown.fit.rows.leverage[index];
    const double r = shown.fit.rows.standardizedResiduals[index];
    const double distance = shown.fit.rows.cooksDistance[index];
    const double typical = shown.fit.meanLeverage();
    QString text = tr("Row %1 has leverage %2 and r = %3, which give a Cook’s distance of %4.");
    if (distance > 1) {
        text = tr("Row %1 is influential: leverage %2 and r = %3 give a Cook’s distance of %4.");
    } else if (distance < 0.5 && h > 2 * typical && std::abs(r) < 2) {
        text = tr(
            "Row %1 has high leverage, %2, but an ordinary residual, r = %3, so its Cook’s distance is only %4.");
    } else if (distance < 0.5 && h <= typical && std::abs(r) > 3) {
        text = tr(
            "Row %1 has a large residual, r = %3, but little leverage, %2, so its Cook’s distance is only %4.");
    }
    return text.arg(shown.rowNumber(index), numberText(h), numberText(r), numberText(distance));
}

QString shiftText(const Shown& shown) {
    if (shown.fit.table.modelFreedom == 0) {
        return {};
    }
    const int column = columnsByShift(shown.fit, shown.without).front();
    const QString from = numberText(shown.fit.table.coefficients[column].value);
    const QString to = numberText(shown.without->table.coefficients[column].value);
    if (from == to) {
        return shown.data.isLine() ? tr("Without it, the slope is still %1.").arg(to) : QString();
    }
    return shown.data.isLine()
               ? tr("Without it, the slope goes from %1 to %2.").arg(from, to)
               : tr("Without it, the weight of %1 goes from %2 to %3.")
                     .arg(QString::fromStdString(shown.fit.problem.columnNames()[column]), from, to);
}

QString soundText(const Shown& shown) {
    const int index = shown.fit.mostInfluential();
    const QString text =
        isGap(shown.fit.checks.tails.p)
            ? tr("Too little is left over to test the residuals for a pattern. The largest Cook’s distance is %1, in row %2.")
            : tr("The tests find no clear curvature, unequal variance, heavy tails or outlier. The largest Cook’s distance is %1, in row %2.");
    return text.arg(numberText(shown.fit.rows.cooksDistance[index]), shown.rowNumber(index));
}

} // namespace

std::vector<Finding> findingsOf(const CheckedFit& fit) {
    const ResidualChecks& checks = fit.checks;
    const bool isBent = checks.bend.isClear;
    const bool isUneven = fit.isUneven();
    // A long tail and an outlier explain the same large residual, so the clearer of the two is named.
    const auto hasShape = [&](const ResidualPattern& shape) {
        return !isBent && !isUneven && shape.isClear && shape.p <= checks.outlierP;
    };
    const bool hasTails = hasShape(checks.tails);
    const bool isSkewed = !hasTails && hasShape(checks.skew);
    const bool hasOutlier =
        checks.outlier && checks.outlier != checks.influential && !isUneven && !hasTails && !isSkewed;
    const std::array<std::pair<Finding, bool>, 7> all{
        {{Finding::Forced, std::ranges::max(fit.rows.leverage) == 1},
         {Finding::Influential, checks.influential.has_value()},
         {Finding::Bend, isBent},
         {Finding::Spread, isUneven},
         {Finding::Tails, hasTails},
         {Finding::Skew, isSkewed},
         {Finding::Outlier, hasOutlier}}};
    std::vector<Finding> findings;
    for (const auto& [finding, holds] : all) {
        if (holds) {
            findings.push_back(finding);
        }
    }
    return findings;
}

QString findingIds(const std::vector<Finding>& findings) {
    static const QStringList ids{
        "leverage-1", "influential-row", "curvature", "unequal-variance", "heavy-tails", "skew", "outlier"};
    QStringList found;
    for (const Finding finding : findings) {
        found << ids[static_cast<int>(finding)];
    }
    return found.isEmpty() ? QStringLiteral("none") : found.join(u", ");
}

QString verdictSentence(const Shown& shown) {
    const RegressionTable& table = shown.fit.table;
    if (table.residualFreedom == 0) {
        return tr(
            "With as many free weights as rows, the fit passes through every row. Each leverage is 1, and no residual is left to check it by.");
    }
    if (table.residualStandardError == 0) {
        return tr(
            "The fit is perfect: every residual is 0, so standardised residuals and Cook’s distances are undefined.");
    }
    if (shown.picked) {
        return shown.without == nullptr ? forcedText(shown, *shown.picked)
                                        : joined({pickedRowText(shown, *shown.picked), shiftText(shown)});
    }
    std::vector<Finding> findings = findingsOf(shown.fit);
    if (findings.size() > 1) {
        std::erase(findings, Finding::Forced); // The plot of leverage and a notice still tell of it.
    }
    QStringList sentences;
    for (const Finding finding : findings) {
        sentences << findingText(shown, finding, findings.size() == 1);
    }
    return findings.empty() ? soundText(shown) : joined(sentences);
}

QString remedyNotice(const Shown& shown) {
    const CheckedFit& fit = shown.fit;
    if (shown.data.sample.tableName.isEmpty() || shown.picked) {
        return {};
    }
    if (fit.term) {
        const QString first = app::nameInFormula(featureName(shown, fit.term->first));
        return tr("To try it, click Table and make the new column %1.")
            .arg(fit.term->first == fit.term->second
                     ? first + "^2"
                     : first + " * " + app::nameInFormula(featureName(shown, fit.term->second)));
    }
    return fit.logs
               ? tr("To try it, click Table, make each log a new column, and use it in place of the original.")
               : QString();
}

} // namespace sentei::labs::diagnostics_lab
