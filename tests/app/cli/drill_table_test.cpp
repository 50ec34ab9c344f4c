#include "tests/app/cli/command_run.h"
#include "tests/support/test.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>

#include <cmath>

namespace sentei::test {
namespace {

QJsonArray questionsOnTable(const QString& table, const QString& kind, const QStringList& more = {}) {
    return runCommand(QStringList{"drill", "--data", table, "--kind", kind, "--json"} + more)
        .json()["questions"]
        .toArray();
}

double printedNumber(const QJsonValue& cell) {
    return cell.toString().replace(u'−', u'-').remove(u',').toDouble();
}

/// The table of a question, without its header.
QJsonArray printedRows(const QJsonValue& question) {
    QJsonArray rows = question["figures"][0]["rows"].toArray();
    rows.removeFirst();
    return rows;
}

bool isKeyedAs(const QJsonValue& question, double byHand) {
    return std::abs(question["answer"].toDouble() - byHand) < question["tolerance"].toDouble() / 5;
}

QString lastLineOfPrompt(const QJsonValue& question) {
    return question["prompt"].toString().section(u'\n', -1);
}

/// "a = 1; b = 2"
std::map<QString, QString> printedCase(const QJsonValue& question) {
    std::map<QString, QString> values;
    for (const QString& pair : lastLineOfPrompt(question).split("; ")) {
        values[pair.section(" = ", 0, 0)] = pair.section(" = ", 1);
    }
    return values;
}

class DrillTableTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saved(const QString& name, const QString& text) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) > 0 ? file.fileName() : QString();
    }

private slots:
    void aPredictionFollowsFromThePrintedTable() {
        const QJsonArray questions =
            questionsOnTable("penguins", "table-prediction", {"--target", "body_mass_g"});
        QCOMPARE(questions.size(), 10);
        QSet<QString> cases;
        for (const QJsonValue question : questions) {
            const std::map<QString, QString> values = printedCase(question);
            double sum = 0;
            for (const QJsonValue row : printedRows(question)) {
                const QStringList term = row[0].toString().split(u'=');
                const QString value = term[0] == u"Intercept" ? "1" : values.at(term[0]);
                sum += printedNumber(row[1]) *
                       (term.size() == 1 ? printedNumber(value) : static_cast<double>(value == term[1]));
            }
            QVERIFY2(isKeyedAs(question, sum), qPrintable(question["prompt"].toString()));
            cases << lastLineOfPrompt(question);
        }
        QCOMPARE(cases.size(), 10);
    }

    /// From R: summary and confint of lm(time ~ dist + climb).
    void tValuesAndIntervalsAreThoseOfR() {
        const auto keysAreAmong = [](const QString& kind, const QList<double>& expected) {
            const QJsonArray questions = questionsOnTable("hills", kind);
            return !questions.isEmpty() && std::ranges::all_of(questions, [&](const QJsonValue& question) {
                return std::ranges::any_of(expected,
                                           [&](double value) { return isKeyedAs(question, value); });
            });
        };
        QVERIFY(keysAreAmong("table-t-value", {10.343, 5.387}));
        QVERIFY(keysAreAmong("table-interval", {4.993458, 7.442454, 0.006870381, 0.01522544}));
    }

    void giniFollowsFromThePrintedCounts() {
        const QJsonArray questions = questionsOnTable("iris", "table-gini");
        QVERIFY(!questions.isEmpty());
        for (const QJsonValue question : questions) {
            double rows = 0;
            double squares = 0;
            for (const QJsonValue row : printedRows(question)) {
                rows += printedNumber(row[1]);
                squares += std::pow(printedNumber(row[1]), 2);
            }
            QVERIFY(isKeyedAs(question, 1 - squares / (rows * rows)));
        }
    }

    void aGainFollowsFromThePrintedErrors() {
        const QJsonArray questions = questionsOnTable("diabetes", "table-gain");
        QVERIFY(!questions.isEmpty());
        for (const QJsonValue question : questions) {
            const QJsonArray rows = printedRows(question);
            const auto squares = [&](int row) {
                return printedNumber(rows[row][1]) * printedNumber(rows[row][2]);
            };
            QVERIFY(isKeyedAs(question, (squares(0) - squares(1) - squares(2)) / printedNumber(rows[0][1])));
        }
    }

    void theRightLeafIsWhereThePrintedRulesLead() {
        const QJsonArray questions = questionsOnTable("diabetes", "table-route");
        QVERIFY(!questions.isEmpty());
        const QString fitted =
            runCommand({"fit", "tree", "diabetes", "--max-depth", "3", "--alpha", "0"}).out;
        for (const QJsonValue question : questions) {
            QString at = "1";
            for (const QJsonValue row : printedRows(question)) {
                const QStringList rule = row[1].toString().split(" ≤ ");
                QVERIFY(fitted.contains(row[1].toString()));
                if (row[0] == at && rule.size() == 2) {
                    const bool holds =
                        printedNumber(printedCase(question).at(rule[0])) <= printedNumber(rule[1]);
                    at = row[holds ? 2 : 3].toString();
                }
            }
            for (const QJsonValue choice : question["choices"].toArray()) {
                QCOMPARE(choice["text"].toString().startsWith("Node " + at + u','),
                         choice["correct"].toBool());
            }
        }
    }

    void namesStayTextInEveryExport() {
        const QString name = R"(</script> $x$ %2 {1:SA:=a} \(y\))";
        QString csv = name + ",=1+1,y\n";
        for (int row = 0; row < 60; ++row) {
            csv += QStringLiteral("%1,%2,%3\n")
                       .arg(row)
                       .arg(row % 2 == 0 ? "`a`" : "<b>")
                       .arg(row + row * row % 17);
        }
        const QString table = saved("names.csv", csv);
        const QStringList drill{"drill", "--data", table, "--target", "y", "--count", "18"};
        const QString text = runCommand(drill).out;
        QVERIFY(text.contains("“" + name + "”") && text.contains("`a`"));
        QCOMPARE(text.count("</script>"), text.count(name));
        for (const char* suffix : {"xml", "gift", "txt"}) {
            QFile file(folder_.filePath(QString("bank.") + suffix));
            const CommandRun run = runCommand(drill + QStringList{"--export", file.fileName()});
            QVERIFY2(run.status == 0 && !run.err.contains("left out") && file.open(QIODevice::ReadOnly),
                     qPrintable(run.err));
            const QString written = QString::fromUtf8(file.readAll());
            QVERIFY(written.contains("/script") && !written.contains("</script>") &&
                    !written.contains("\\(y"));
        }
    }

    void questionsOnAnotherTableHaveOtherIds() {
        const auto firstId = [](const QString& table) {
            return questionsOnTable(table, "table-gini").at(0)["id"].toString();
        };
        QVERIFY(firstId("iris") != firstId("wine"));
        QVERIFY(!runCommand({"drill", "--list"}).out.contains("table-gini"));
    }

    void whatCannotBeAskedIsRefused() {
        const QString tiny = saved("tiny.txt", "x,y\n1,a\n2,b\n3,a\n");
        const std::map<QString, QStringList> refusals{
            {"No question can be drawn", {"--data", tiny}},
            {"tiny.txt", {"--data", tiny, "--export", tiny}},
            {"needs a table", {"--target", "y"}},
            {"leave out --problems", {"--data", "iris", "--problems"}},
            {"table-gini (splitting)", {"--data", "iris", "--kind", "table-t-value"}}};
        for (const auto& [words, options] : refusals) {
            const CommandRun run = runCommand(QStringList{"drill"} + options);
            QVERIFY2(run.status == 2 && run.err.contains(words), qPrintable(run.err));
        }
    }
};

} // namespace

SENTEI_TEST(DrillTableTest)

} // namespace sentei::test

#include "drill_table_test.moc"
