#include "app/tables/column_types.h"
#include "app/tables/derived_columns.h"
#include "core/data/random.h"
#include "tests/app/tables/reading/reading.h"
#include "tests/support/test.h"

#include <algorithm>
#include <array>
#include <cmath>

using namespace sentei;
using namespace sentei::app;
using namespace sentei::test;

class DerivedColumnsTest : public QObject {
    Q_OBJECT

    static DatasetPtr sampleTable() {
        return readText("x,z,team,面積（m²）,価格,Sepal.Width,a`b,log,m²,m\n"
                        "3,0,red,10,4,1,5,1,7,2\n-2,4,blue,20,9,2,6,2,8,3\nNA,1,red,40,16,3,8,3,9,5\n");
    }

    static QString lastColumnOf(const DatasetPtr& dataset) { return contentsOf(*dataset).section(u'=', -1); }

    /// A formula with only the brackets that it needs, and its value where x is 3 and z is 0.5.
    struct Written {
        QString text;
        double value = 0;
        /// How tightly it holds together: a sum 1, a product or a sign 2, a power 3, the rest 4.
        int rank = 4;

        QString within(int least) const { return rank < least ? u'(' + text + u')' : text; }
    };

    static Written randomFormula(Random& random, int depth) {
        if (depth == 0) {
            const std::array<Written, 4> leaves{{{"x", 3}, {"`z`", 0.5}, {"2", 2}, {"1.5e0", 1.5}}};
            return leaves.at(random.below(static_cast<int>(leaves.size())));
        }
        const Written a = randomFormula(random, random.below(depth));
        const Written b = randomFormula(random, depth - 1);
        const bool areFinite = std::isfinite(a.value) && std::isfinite(b.value);
        const std::array<Written, 9> forms{{{a.within(1) + "+" + b.within(2), a.value + b.value, 1},
                                            {a.within(1) + " - " + b.within(2), a.value - b.value, 1},
                                            {a.within(2) + "*" + b.within(3), a.value * b.value, 2},
                                            {a.within(2) + "/" + b.within(3), a.value / b.value, 2},
                                            {a.within(4) + "^" + b.within(3), std::pow(a.value, b.value), 3},
                                            {"-" + b.within(3), -b.value, 2},
                                            {"log(" + b.text + ")", std::log(b.value)},
                                            {"abs(" + b.text + ")", std::abs(b.value)},
                                            {a.within(1) + "<=" + b.within(1),
                                             areFinite ? static_cast<double>(a.value <= b.value) : gap, 0}}};
        return forms.at(random.below(static_cast<int>(forms.size())));
    }

private slots:
    void computes_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("values");
        const auto add = [](const char* formula, const char* values) {
            QTest::newRow(formula) << QString(formula) << QString(values);
        };
        add("x * z + 1", "1 -7 NA");
        add("-x^2", "-9 -4 NA");
        add("-2^2 + z", "-4 0 -3");
        add("2^3^2 + 0*z", "512 512 512");
        add("2^-z*4", "4 0.25 2");
        add("x^0", "1 1 NA");
        add("12/z", "NA 3 12");
        add("sqrt(x + 1)", "2 NA NA");
        add("LOG10 (10^z) + abs(x) + log(exp(0))", "3 6 NA");
        add("log(x) > 0", "1 NA NA");
        add("(z >= 1) + (z ≠ 4) + (z == 0) + (z ≦ 0)", "3 1 2");
        add("−ｘ　×（ｚ＋１）÷２", "-1.5 5 NA");
        add("`面積（m²）` / sqrt(価格) * 3", "15 20 30");
        add("sepal.width + `a``b` + log", "7 10 14");
        add("z² + m² + 2⁻¹", "7.5 24.5 10.5");
        add("z * (team == \"Red\") + 10 * (team != 「red」)", "0 10 1");
        add("z == '4'", "0 1 0");
    }

    void computes() {
        QFETCH(const QString, formula);
        QTEST(lastColumnOf(withDerivedColumn(*sampleTable(), "new", formula)), "values");
    }

    void namesThePlaceOfAMistake_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<int>("position");
        QTest::addColumn<QString>("reason");
        const auto add = [](const char* name, const QString& formula, int position, const char* reason) {
            QTest::newRow(name) << formula << position << QString(reason);
        };
        add("empty", "", 0, "At the end");
        add("two operators", "x * / z", 4, "At character 5");
        add("no operator", "2x", 1, "operator");
        add("open", "log(x + (z)", 3, "not closed");
        add("closed twice", "(x))", 3, "closes nothing");
        add("assignment", "x = 3", 2, "==");
        add("a choice", "x ? 1 : 0", 2, "operator");
        add("two results", "x, z", 1, "operator");
        add("another function", "1 + sin(x)", 4, "log, log10, exp, sqrt, abs");
        add("a constant of muparser", "_pi", 0, "no column");
        add("an unknown name", "価格 + cost", 5, "team, `面積（m²）`, 価格");
        add("text", "team + 1", 0, "team == \"red\"");
        add("an unknown level", "team == 'green'", 8, "blue, red");
        add("a chain", "0 < x < 2", 6, "chained");
        add("a backtick", "1 + `x", 4, "not closed");
        add("a huge number", "1e999", 0, "range");
        add("too long", QString("x+").repeated(250) + u'x', 500, "500 characters");
    }

    void namesThePlaceOfAMistake() {
        QFETCH(const QString, formula);
        QFETCH(const QString, reason);
        try {
            withDerivedColumn(*sampleTable(), "new", formula);
            QFAIL("The formula was accepted.");
        } catch (const FormulaError& error) {
            QTEST(static_cast<int>(error.position()), "position");
            VERIFY_HOLDS(error.message(), reason);
        }
    }

    void randomFormulasFollowArithmetic() {
        const DatasetPtr table = readText("x,z\n3,0.5\n");
        Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            const Written formula = randomFormula(random, 1 + trial % 5);
            const double value = previewFormula(*table, formula.text, 1).front();
            QVERIFY2(std::isfinite(formula.value) ? value == formula.value : isGap(value),
                     qPrintable(formula.text));
        }
    }

    void anyTypingGivesValuesOrAPlace() {
        const DatasetPtr table = sampleTable();
        const QStringList pieces =
            QString("x z 価格 team 2 .5 e + - - * / ^ ( ( ) ) log( == < ` \" 'red' ² , = 😀").split(u' ');
        Random random(2);
        int accepted = 0;
        for (int trial = 0; trial < 5000; ++trial) {
            QString formula;
            for (int piece = 0; piece <= trial % 7; ++piece) {
                formula += pieces[random.below(static_cast<int>(pieces.size()))];
            }
            try {
                const std::vector<double> values = previewFormula(*table, formula, 9);
                QVERIFY(values.size() == 3 &&
                        std::ranges::none_of(values, [](double v) { return std::isinf(v); }));
                ++accepted;
            } catch (const FormulaError& error) {
                QVERIFY2(error.position() >= 0 && error.position() <= formula.size(), qPrintable(formula));
            }
        }
        QVERIFY(accepted > 100);
    }

    void everyNameCanBeWritten() {
        const DatasetPtr table = sampleTable();
        for (const int column : {0, 3, 4, 5, 6, 7, 8}) {
            const QString written = nameInFormula(table->columnName(column));
            QCOMPARE(previewFormula(*table, written, 1).front(), table->table.columns[column].values.front());
            QCOMPARE(namesInFormula("log(" + written + ") + 1e5 == 'a'"),
                     QStringList(table->columnName(column)));
        }
    }

    void gapsAreCountedAndStraysRefused() {
        const ColumnInfo info = withDerivedColumn(*sampleTable(), "h", "log(x)")->info.back();
        QCOMPARE(info.missing, 2);
        VERIFY_HOLDS(info.notice, "undefined, and so a gap: 1, the first on line 3");
        VERIFY_HOLDS(info.notice, "has one: 1");
        const DatasetPtr stray = readText("a,y\n1,1\n2,1\n3,1\n1O,1\n5,1\n6,1\n");
        VERIFY_HOLDS(refusalOf([&] { previewFormula(*stray, "a + 1", 2); }), "line 5: “1O”");
        VERIFY_HOLDS(refusalOf([&] { withDerivedColumn(*stray, "y", "2"); }), "already has");
        VERIFY_HOLDS(refusalOf([&] { withDerivedColumn(*stray, " ", "2"); }), "needs a name");
    }

    void aSampleTellsOfEachGapOnce() {
        Dataset table = *readText("a,b\n1,2\nNA,6\n0,5\n3,1\n");
        addDerivedColumn(table, "twice", "2 * a");
        addDerivedColumn(table, "logged", "log(a)");
        QCOMPARE(selectSample(table, {.target = "twice", .features = {"b"}}).notices,
                 QStringList("Rows dropped for having no “twice”: 1."));

        // As in a scene that was saved in another language.
        table.info.back().notice = "古い通知";
        table.layout = {};
        const QStringList notices = selectSample(table, {.target = "logged", .features = {"b"}}).notices;
        QCOMPARE(notices.size(), 2);
        VERIFY_HOLDS(notices.first(), "undefined, and so a gap: 1, the first being row 3");
    }

    void whatGivesTheTargetAwayIsNoDefaultFeature() {
        Dataset table = *readText("a,b,c\n1,2,3\n4,6,5\n");
        addDerivedColumn(table, "twice", "2 * a");
        addDerivedColumn(table, "y", "twice + 1");
        addDerivedColumn(table, "square", "a^2");
        addDerivedColumn(table, "bc", "b * c");
        QCOMPARE(selectSample(table, {.target = "y"}).featureColumns, (std::vector{1, 2, 6}));
        QCOMPARE(selectSample(table, {.target = "b"}).featureColumns, (std::vector{0, 2, 3, 4, 5}));
        QCOMPARE(selectSample(table, {.target = "y", .features = {"a"}}).featureColumns, std::vector{0});
    }

    void removingKeepsLaterFormulasRight() {
        Dataset table = *readText("a\n1\n4\n");
        addDerivedColumn(table, "b", "a + 1");
        addDerivedColumn(table, "c", "a + 2");
        addDerivedColumn(table, "d", "c * 2");
        const DatasetPtr rest = withoutDerivedColumn(table, 1);
        QCOMPARE(contentsOf(*rest), "a=1 4|c=3 6|d=6 12");
        QCOMPARE(rest->info[2].madeFrom, std::vector{1});
        VERIFY_HOLDS(refusalOf([&] { withoutDerivedColumn(table, 2); }), "“d” is made from “c”");
        VERIFY_HOLDS(refusalOf([&] { withoutDerivedColumn(table, 0); }), "not made by a formula");
    }

    void newRowsGetTheFormulas() {
        Dataset table = *readText("a,team,Pay\n1,red,10\n4,blue,100\n5,red,10\n");
        addDerivedColumn(table, "pay", "log10(Pay)");
        addDerivedColumn(table, "isRed", "team == 'red'");
        addDerivedColumn(table, "f", "a + isRed");
        const Sample sample = selectSample(table, {.target = "pay", .features = {"f"}}).sample;
        QCOMPARE(namesInNewRows(table, sample), (QStringList{"Pay", "a", "team"}));

        const NewRows whole = matchNewRows(*readText("Pay,f,team,a\n1000,0,blue,7\n"), table, sample);
        QCOMPARE(whole.features.columns[0].values, std::vector{7.0});
        QCOMPARE(whole.target->values, std::vector{3.0});
        const NewRows bare = matchNewRows(*readText("team,A\nred,7\n"), table, sample);
        QCOMPARE(bare.features.columns[0].values, std::vector{8.0});
        QVERIFY(!bare.target);
        QCOMPARE(matchNewRows(*readText("f\n2\n"), table, sample).features.columns[0].values,
                 std::vector{2.0});
        VERIFY_HOLDS(refusalOf([&] { matchNewRows(*readText("a\n7\n"), table, sample); }),
                     "no column “team”");
    }

    void typesChangeBothWays() {
        const DatasetPtr table = readText("n,day,name\n10,2030-01-02,p\n2,2030-01-02,q\nNA,2030-01-05,r\n");
        for (const int column : {0, 1}) {
            const DatasetPtr category = withColumnType(*table, column, ColumnType::Category);
            QCOMPARE(category->table.columns[column].levels.size(), 2U);
            QCOMPARE(lastColumnOf(withDerivedColumn(*category, "m", "n + 1")), "11 3 NA");
            const DatasetPtr back = withColumnType(*category, column, ColumnType::Number);
            QCOMPARE(contentsOf(*back), contentsOf(*table));
            QCOMPARE(back->table.columns[column].isDate, column == 1);
        }
        QVERIFY(withColumnType(*table, 2, ColumnType::Category)->info[2].isDefaultFeature);
        QVERIFY(!withColumnType(*table, 0, ColumnType::Label)->info[0].isDefaultFeature);
        VERIFY_HOLDS(refusalOf([&] { withColumnType(*table, 2, ColumnType::Number); }), "such as “p”");
    }
};

SENTEI_TEST(DerivedColumnsTest)
#include "derived_columns_test.moc"
