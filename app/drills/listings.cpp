#include "app/drills/listings.h"

#include "core/data/class_scores.h"
#include "core/linear/intervals.h"
#include "core/linear/logistic_problem.h"
#include "core/tree/pruned_fit.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace sentei::drills {
namespace {

/// As C prints it. Qt would round an exact half up, where R and Python go to the even digit.
QString withDecimals(double number, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << number;
    return QString::fromStdString(text.str());
}

/// R gives a column the fewest decimals that show each of its numbers to `digits`.
int decimalsInR(const Numbers& column, int digits) {
    int decimals = 0;
    for (const double number : column) {
        const QString rounded = QString::number(QString::number(number, 'g', digits).toDouble(), 'f',
                                                QLocale::FloatingPointShortest);
        decimals = std::max(decimals, static_cast<int>(rounded.section(u'.', 1).size()));
    }
    return decimals;
}

QString numberInR(double number, int digits) {
    return withDecimals(number, decimalsInR({number}, digits));
}

QStringList headedColumn(const QString& head, const Numbers& numbers, int decimals) {
    QStringList cells{head};
    for (const double number : numbers) {
        cells << withDecimals(number, decimals);
    }
    return cells;
}

/// The first column is flush left, and the others flush right.
QStringList matrixInR(const std::vector<QStringList>& columns) {
    QStringList lines(columns.front().size());
    for (const QStringList& column : columns) {
        const qsizetype width = std::ranges::max(column, {}, &QString::size).size();
        for (qsizetype row = 0; row < lines.size(); ++row) {
            lines[row] += &column == &columns.front() ? column[row].leftJustified(width)
                                                      : column[row].rightJustified(width + 1);
        }
    }
    return lines;
}

QString starsFor(double p) {
    for (const auto& [limit, stars] : {std::pair{0.001, " ***"}, {0.01, " **"}, {0.05, " *"}, {0.1, " ."}}) {
        if (p <= limit) {
            return stars;
        }
    }
    return {};
}

/// R's `printCoefmat`, for no p below 2e-16. `statistic` is t or z.
QStringList coefficientsInR(const QStringList& names, const std::vector<Estimate>& estimates,
                            const QString& statistic) {
    constexpr double leastFixedP = 1e-4;
    Numbers values;
    Numbers errors;
    Numbers ratios;
    Numbers fixedPs;
    double smallest = 1e9;
    for (const Estimate& each : estimates) {
        values.push_back(each.value);
        errors.push_back(each.standardError);
        ratios.push_back(std::round(1000 * each.t) / 1000);
        fixedPs.push_back(each.p < leastFixedP ? 0 : each.p);
        smallest = std::min({smallest, std::abs(each.value), each.standardError});
    }
    // Estimates and their errors share the decimals that give the smallest of them four digits.
    Numbers both = values;
    both.insert(both.end(), errors.begin(), errors.end());
    const int decimals =
        std::min(decimalsInR(both, 4), 3 - static_cast<int>(std::floor(std::log10(smallest))));
    QStringList ps{"Pr(>|" + statistic + "|)"};
    for (const Estimate& each : estimates) {
        ps << (each.p < leastFixedP ? QString::number(each.p, 'e', 2)
                                    : withDecimals(each.p, decimalsInR(fixedPs, 3)));
    }
    QStringList lines =
        matrixInR({QStringList{"", "(Intercept)"} + names, headedColumn("Estimate", values, decimals),
                   headedColumn("Std. Error", errors, decimals),
                   headedColumn(statistic + " value", ratios, decimalsInR(ratios, 4)), ps});
    for (int row = 0; const Estimate& each : estimates) {
        lines[++row] += starsFor(each.p);
    }
    if (std::ranges::min(estimates, {}, &Estimate::p).p < 0.1) {
        lines << "---" << "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1";
    }
    return QStringList{"Coefficients:"} + lines;
}

template <typename Fit>
std::vector<Estimate> withInterceptFirst(const Fit& table) {
    std::vector<Estimate> estimates = table.coefficients;
    estimates.insert(estimates.begin(), table.intercept);
    return estimates;
}

QStringList numberedFeatures(const RegressionTable& table) {
    QStringList names;
    while (names.size() < std::ssize(table.coefficients)) {
        names << u'x' + QString::number(names.size() + 1);
    }
    return names;
}

} // namespace

QString listing(const QStringList& lines) {
    return "```\n" + lines.join(u'\n') + "\n```";
}

QString pythonNumbers(std::span<const double> numbers) {
    return shown(numbers).replace(u'−', u'-');
}

QString numpyArray(std::span<const double> numbers) {
    return "np.array([" + pythonNumbers(numbers) + "])";
}

QString numpyMatrix(const Numbers& top, const Numbers& bottom) {
    return "np.array([[" + pythonNumbers(top) + "], [" + pythonNumbers(bottom) + "]])";
}

int drawSoundPart(Random& random) {
    return random.below(3);
}

std::vector<Option> codeChoices(const QString& pattern, const std::array<CodePart, 3>& parts, int soundPart) {
    std::vector<Option> choices;
    for (unsigned spoilt = 0; spoilt < 1U << parts.size(); ++spoilt) {
        QStringList texts;
        QString mistake;
        for (const CodePart& part : parts) {
            const bool isWrong = (spoilt >> texts.size()) % 2 == 1;
            texts << (isWrong ? part.wrong : part.right);
            mistake = isWrong ? part.mistake : mistake;
        }
        if ((spoilt >> soundPart) % 2 == 0) {
            choices.push_back({u'`' + filledWith(pattern, texts) + u'`', mistake});
        }
    }
    return choices;
}

QString lmSummaryButAdjusted(const RegressionTable& table) {
    const QString rSquared = "Multiple R-squared:  " + numberInR(table.rSquared, 4).rightJustified(5) + u',';
    return listing(coefficientsInR(numberedFeatures(table), withInterceptFirst(table), "t") +
                   QStringList{"",
                               filled("Residual standard error: %1 on %2 degrees of freedom",
                                      numberInR(table.residualStandardError, 4), table.residualFreedom),
                               rSquared.leftJustified(32) + "Adjusted R-squared:  ?",
                               filled("F-statistic: %1 on %2 and %3 DF,  p-value: %4",
                                      numberInR(table.f, 4).rightJustified(5), table.modelFreedom,
                                      table.residualFreedom, QString::number(table.fP, 'g', 4))});
}

QString glmSummaryButDeviance(const WaldTable& table, double nullDeviance, double aic, int rows) {
    return listing(coefficientsInR({"x"}, withInterceptFirst(table), "z") +
                   QStringList{"", "(Dispersion parameter for binomial family taken to be 1)", "",
                               filled("    Null deviance: %1  on %2  degrees of freedom",
                                      withDecimals(nullDeviance, 3), rows - 1),
                               filled("Residual deviance:      ?  on %1  degrees of freedom", rows - 2),
                               "AIC: " + numberInR(aic, 5)});
}

QString cpTable(const std::vector<PruningStep>& steps, const CvCurve& cv, int rows) {
    const double rootRisk = steps.back().risk;
    std::vector<QStringList> columns{{""}};
    std::array<Numbers, 5> numbers;
    for (auto step = std::ssize(steps) - 1; step >= 0; --step) {
        columns[0] << QString::number(columns[0].size());
        numbers[0].push_back(steps[step].relativeAlpha);
        numbers[1].push_back(steps[step].leaves - 1);
        numbers[2].push_back(steps[step].risk / rootRisk);
        numbers[3].push_back(cv.error[step] * rows / rootRisk);
        numbers[4].push_back(cv.standardError[step] * rows / rootRisk);
    }
    for (const char* head : {"CP", "nsplit", "rel error", "xerror", "xstd"}) {
        const Numbers& column = numbers.at(columns.size() - 1);
        columns.push_back(headedColumn(head, column, decimalsInR(column, 5)));
    }
    return listing(QStringList{filled("Root node error: %1/%2 = %3", numberInR(rootRisk, 5), rows,
                                      numberInR(rootRisk / rows, 5)),
                               "", filled("n= %1", rows), ""} +
                   matrixInR(columns));
}

QString olsTableButUpperLimit(const RegressionTable& table, int hidden) {
    const QString rule(66, u'-');
    QStringList lines{rule, "          Coef.    Std.Err.      t      P>|t|     [0.025    0.975]", rule};
    const QStringList names = QStringList{"const"} + numberedFeatures(table);
    const auto cell = [](double number, int width) { return withDecimals(number, 4).rightJustified(width); };
    for (int row = 0; const Estimate& each : withInterceptFirst(table)) {
        const auto [low, high] = confidenceInterval(each, 0.95, table.residualFreedom);
        lines << names[row].leftJustified(5) + cell(each.value, 11) + cell(each.standardError, 11) +
                     cell(each.t, 10) + cell(each.p, 9) + cell(low, 10) +
                     (row == hidden + 1 ? QString("?").rightJustified(10) : cell(high, 10));
        ++row;
    }
    return listing(lines << rule);
}

QString reportButPrecision(const Outcomes& outcomes) {
    const auto line = [](const QString& name, const QStringList& cells) {
        QString text = name.rightJustified(12) + u' ';
        for (const QString& cell : cells) {
            text += cell.rightJustified(10);
        }
        return text;
    };
    const auto share = [](int part, int whole) { return withDecimals(1.0 * part / whole, 2); };
    const int tp = outcomes.truePositives;
    const int tn = outcomes.trueNegatives;
    const int wrong = outcomes.falsePositives + outcomes.falseNegatives;
    return listing({line("", {"precision", "recall", "f1-score", "support"}), "",
                    line("A", {share(tn, tn + outcomes.falseNegatives), share(tn, outcomes.negatives()),
                               share(2 * tn, 2 * tn + wrong), shown(outcomes.negatives())}),
                    line("B", {"?", share(tp, outcomes.positives()), share(2 * tp, 2 * tp + wrong),
                               shown(outcomes.positives())})});
}

QString exportedTree(const Numbers& thresholds, const Numbers& leaves) {
    const QStringList signs{"<=", "> "};
    QStringList lines;
    for (int branch = 0; branch < 2; ++branch) {
        lines << filled("|--- x1 %1 %2", signs[branch], withDecimals(thresholds[0], 2));
        for (int twig = 0; twig < 2; ++twig) {
            lines << filled("|   |--- x2 %1 %2", signs[twig], withDecimals(thresholds[1 + branch], 2))
                  << filled("|   |   |--- value: [%1]", withDecimals(leaves[2 * branch + twig], 2));
        }
    }
    return listing(lines);
}

QString printedArray(const Numbers& numbers) {
    QStringList cells;
    for (const double number : numbers) {
        cells << withDecimals(number, 1).replace(".0", ". ").rightJustified(4);
    }
    return "array([" + cells.join(u", ") + "])";
}

} // namespace sentei::drills
