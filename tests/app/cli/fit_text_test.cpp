#include "core/data/compensated.h"
#include "tests/app/cli/command_run.h"
#include "tests/app/tables/reading/reading.h"
#include "tests/support/test.h"

#include <QFile>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <cmath>
#include <ranges>

namespace sentei::test {
namespace {

class FitTextTest : public QObject {
    Q_OBJECT

    static constexpr int firstYear = 1950;
    static constexpr int yearCount = 60;

    /// A wave between −1 and 1 over the years.
    QString yearsFile(int first = firstYear) const {
        QByteArray text = "year,y\n";
        for (int row = 0; row < yearCount; ++row) {
            text += QByteArray::number(first + row) + ',' + QByteArray::number(std::sin(row / 9.0)) + '\n';
        }
        QFile file(folder_.filePath("years.csv"));
        return file.open(QIODevice::WriteOnly) && file.write(text) > 0 ? file.fileName() : QString();
    }

    QStringList fitYears(const QString& options) const {
        return QStringList{"fit", "linear", yearsFile(), "--target", "y"} + options.split(u' ');
    }

    void compareWithTheFit(const QStringList& printed, const QString& options) const {
        const QJsonArray fitted = runCommand(fitYears(options) << "--json" << "--test" << yearsFile())
                                      .json()["test"]["predictions"]
                                      .toArray();
        QCOMPARE(fitted.size(), yearCount);
        for (int row = 0; row < yearCount; ++row) {
            sentei::detail::DoubleDouble sum = 0;
            for (const QString& estimate : std::views::reverse(printed)) {
                sum = sum * (firstYear + row) + estimate.toDouble();
            }
            VERIFY_NEAR(static_cast<double>(sum), fitted[row].toDouble(), 2e-4);
        }
    }

    QTemporaryDir folder_;

private slots:
    void printedEstimatesReproduceTheFit_data() {
        QTest::addColumn<QString>("options");
        for (const char* options :
             {"--degree 1", "--degree 2", "--degree 3", "--degree 4",
              "--degree 3 --penalty ridge --lambda 1e-9", "--degree 3 --penalty lasso --lambda 1e-7"}) {
            QTest::newRow(options) << QString(options);
        }
    }

    void printedEstimatesReproduceTheFit() {
        QFETCH(QString, options);
        const QString text = runCommand(fitYears(options)).out;
        static const QRegularExpression estimate(R"(\n(?:\(intercept\)|year\S*) +(\S+))");
        QStringList printed;
        for (const QRegularExpressionMatch& match : estimate.globalMatch(text)) {
            printed << match.captured(1);
        }
        compareWithTheFit(printed, options);
        QVERIFY(!text.contains("too few digits"));
    }

    void aRowOfThePathReproducesItsFit() {
        const QString options = "--degree 3 --penalty ridge --lambda ";
        const QStringList parts = runCommand(fitYears(options + "1 --path")).out.split("\n\n");
        QStringList cells = parts.at(3).split(u'\n').last().split(u' ', Qt::SkipEmptyParts);
        QCOMPARE(cells.size(), 5);
        const QString lambda = cells.takeFirst();
        compareWithTheFit(cells, options + lambda);
    }

    void estimatesThatNoDigitsCanCarryAreOwnedUpTo() {
        const QString timestamps = yearsFile(1'700'000'000);
        VERIFY_HOLDS(runCommand({"fit", "linear", timestamps, "--target", "y", "--degree", "2"}).out,
                     "too few digits");
    }

    /// Efron and others' diabetes data, whose least-squares weight for bmi is 5.602962.
    void anOrdinaryFitKeepsSixDigits() {
        VERIFY_HOLDS(runCommand({"fit", "linear", "diabetes"}).out, " 5.60296 ");
    }

    void yearsAreNotGrouped() {
        const QString tree = runCommand({"fit", "tree", yearsFile(), "--target", "year", "--alpha", "0"}).out;
        VERIFY_HOLDS(tree, "all rows → 1979.5 ");
        const QString shown = runCommand({"show", "pruning", "--data", yearsFile(), "--target", "year"}).out;
        QVERIFY(!shown.isEmpty() && !(tree + shown).contains("1,9"));
    }
};

} // namespace

SENTEI_TEST(FitTextTest)

} // namespace sentei::test

#include "fit_text_test.moc"
