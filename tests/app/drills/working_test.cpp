#include "app/drills/kind.h"
#include "tests/support/test.h"
#include "widgets/model/marked_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sentei::drills {
namespace {

/// Works out printed arithmetic as a reader would. Anything else, such as a letter, gives NaN.
class Calculator {
public:
    static double valueOf(const QString& text) {
        Calculator calculator(text);
        const double value = calculator.sum();
        return calculator.rest_.isEmpty() ? value : gap;
    }

private:
    explicit Calculator(QString text) : rest_(std::move(text)) {}

    bool take(QStringView token) {
        rest_ = rest_.trimmed();
        const bool isNext = rest_.startsWith(token);
        rest_.remove(0, isNext ? token.size() : 0);
        return isNext;
    }

    double sum() {
        for (double value = product();;) {
            if (take(u"+")) {
                value += product();
            } else if (take(u"−")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    double product() {
        for (double value = factor();;) {
            if (take(u"×")) {
                value *= factor();
            } else if (take(u"/")) {
                value /= factor();
            } else if (take(u"log₂")) {
                value *= std::log2(factor());
            } else {
                return value;
            }
        }
    }

    double factor() {
        if (take(u"−")) {
            // With a space, it subtracts from something that came before.
            return rest_.startsWith(u' ') ? gap : -factor();
        }
        if (take(u"√")) {
            return std::sqrt(factor());
        }
        const double value = operand();
        return take(u"²") ? value * value : value;
    }

    double operand() {
        if (take(u"max(") || take(u"(")) {
            double value = sum();
            if (take(u",")) {
                const double other = sum();
                value = std::isnan(other) ? other : std::max(value, other);
            }
            return take(u")") ? value : gap;
        }
        if (take(u"|")) {
            const double value = sum();
            return take(u"|") ? std::abs(value) : gap;
        }
        static const QRegularExpression number(R"(^\d+(\.\d+)?)");
        const QString digits = number.match(rest_).captured();
        return !digits.isEmpty() && take(digits) ? digits.toDouble() : gap;
    }

    QString rest_;
};

/// Whether `value` rounds to `printed`, which has at least four digits, though it drops their last zeros.
bool roundsTo(double value, const QString& printed) {
    const double number = Calculator::valueOf(printed);
    const double lastPlace = std::pow(10, -printed.section(u'.', 1).size());
    const double fourthDigit =
        number == 0 ? 1e-9 : std::pow(10, std::floor(std::log10(std::abs(number))) - 3);
    const double excess = (value - number) / std::min(lastPlace, fourthDigit) * (number < 0 ? -1 : 1);
    return excess >= -0.5 - 1e-6 && excess < 0.5 - 1e-6;
}

/// Each side of a chain such as "w = 1 / 3 + 1 = 0.3333 + 1 = 1.333" that is arithmetic, with the chain's
/// end.
std::vector<std::pair<QString, QString>> sumsIn(const QString& text) {
    static const QString side = R"((?:max|log₂|, (?=0\)|\|)|\.(?=\d)|[\d ()|√²+−×/])+)";
    static const QRegularExpression chain(
        QString(R"((?<![\p{L}\d²])(%1(?:[=≈]%1)*)[=≈] (−?\d+(?:\.\d+)?)(?=[.,]?$|[.,] |\.?\n| [a-z]{4}))")
            .arg(side));
    std::vector<std::pair<QString, QString>> sums;
    for (const QRegularExpressionMatch& match : chain.globalMatch(text)) {
        for (const QString& part : match.captured(1).split(u'=')) {
            if (!std::isnan(Calculator::valueOf(part))) {
                sums.emplace_back(part.trimmed(), match.captured(2));
            }
        }
    }
    return sums;
}

QStringList capturesIn(const QString& text, const QString& pattern) {
    return QRegularExpression(pattern).match(text).capturedTexts();
}

/// As the terminal prints it.
Question plainQuestion(const QString& id, int seed) {
    Question question = makeQuestion(kindNamed(id), seed);
    question.prompt = ui::unmarked(question.prompt);
    question.solution = ui::unmarked(question.solution);
    return question;
}

class WorkingTest : public QObject {
    Q_OBJECT

    static constexpr int seeds = 200;

private slots:
    void theCheckFindsSumsAndTellsRightFromWrong() {
        const auto sums = sumsIn("So w₁ = (1 + 2²) / √4 = 5 / 2 = 2.5, and 0.496 − 0.349 = 0.148.");
        QCOMPARE(sums.size(), 3);
        QCOMPARE(Calculator::valueOf(sums[0].first), 2.5);
        QVERIFY(roundsTo(Calculator::valueOf(sums[1].first), sums[1].second));
        QVERIFY(!roundsTo(Calculator::valueOf(sums[2].first), sums[2].second));
        QVERIFY(roundsTo(0.28125, "0.2813") && !roundsTo(0.28125, "0.2812") && !roundsTo(0.5004, "0.5"));
    }

    void everySumComesOutAsPrinted_data() {
        QTest::addColumn<QString>("id");
        for (const Kind& kind : allKinds()) {
            if (kind.isComputed) {
                QTest::newRow(qPrintable(kind.id)) << kind.id;
            }
        }
    }
    void everySumComesOutAsPrinted() {
        QFETCH(const QString, id);
        static const QRegularExpression overlong(R"(\d{11})");
        for (int seed = 0; seed < seeds; ++seed) {
            const QString solution = plainQuestion(id, seed).solution;
            QVERIFY2(!solution.contains(overlong), qPrintable(solution));
            for (const auto& [sum, result] : sumsIn(solution)) {
                QVERIFY2(roundsTo(Calculator::valueOf(sum), result), qPrintable(sum + " in: " + solution));
            }
        }
    }

    /// A change of notation must not hide the sums from the check above.
    void mostKindsHaveSumsThatAreFound() {
        const auto hasSums = [](const Kind& kind) {
            return kind.isComputed && !sumsIn(plainQuestion(kind.id, 1).solution).empty();
        };
        QVERIFY(std::ranges::count_if(allKinds(), hasSums) >= 70);
    }

    void theFoldsErrorsAddUpToTheSumInTheWorking() {
        for (int seed = 0; seed < seeds; ++seed) {
            const Question question = plainQuestion("cross-validated-error", seed);
            QString errors = capturesIn(question.prompt, R"([\d.]+(, [\d.]+)*, [\d.]*\d)").value(0);
            QVERIFY2(roundsTo(Calculator::valueOf(errors.replace(u',', u'+')),
                              capturesIn(question.solution, R"(([\d.]+) /)").value(1)),
                     qPrintable(question.prompt + question.solution));
        }
    }

    void theBestThresholdsWorkingGivesItsListedImpurity() {
        for (int seed = 0; seed < seeds; ++seed) {
            const Question question = plainQuestion("best-threshold", seed);
            const QString listed = QString(R"(t = %1: ([\d.]+))").arg(question.answer);
            QVERIFY2(roundsTo(Calculator::valueOf(capturesIn(question.solution, R"(\(.*\d)").value(0)),
                              capturesIn(question.solution, listed).value(1)),
                     qPrintable(question.solution));
        }
    }
};

} // namespace

SENTEI_TEST(WorkingTest)

} // namespace sentei::drills

#include "working_test.moc"
