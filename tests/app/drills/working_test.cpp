#include "app/drills/kind.h"
#include "tests/app/drills/printed_sums.h"
#include "tests/support/test.h"
#include "widgets/model/marked_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sentei::drills {
namespace {

using checks::Calculator;
using checks::roundsTo;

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
            QVERIFY2(roundsTo(Calculator::valueOf(capturesIn(question.solution, R"(\(.*\)/\d+)").value(0)),
                              capturesIn(question.solution, listed).value(1)),
                     qPrintable(question.solution));
        }
    }
};

} // namespace

SENTEI_TEST(WorkingTest)

} // namespace sentei::drills

#include "working_test.moc"
