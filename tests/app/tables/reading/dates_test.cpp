#include "app/tables/dates.h"
#include "app/tables/selection.h"
#include "app/tables/tree_wording.h"
#include "core/tree/gain_curve.h"
#include "tests/app/tables/reading/reading.h"
#include "tests/support/test.h"

using namespace sentei;
using namespace sentei::app;
using namespace sentei::test;

// Days are from Python's datetime: 2030-01-05 is 21919.

class DatesTest : public QObject {
    Q_OBJECT

    static DatasetPtr daysOf(const QString& cells, const ReadOptions& options = {}) {
        return readText(("day\ty\n" + cells.split(u'|').join("\t1\n") + "\t1\n").toUtf8(), options);
    }

    static QString valuesOf(const QString& cells, const ReadOptions& options = {}) {
        return contentsOf(*daysOf(cells, options)).section(u'|', 0, 0).mid(4);
    }

private slots:
    void readsDates_data() {
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* cells, const char* expected) {
            QTest::newRow(cells) << QString(cells) << QString(expected);
        };
        add("1970-01-01|1969-12-31|2030/1/5|2030.01.05|2000-02-29", "0 -1 21919 21919 11016");
        add("2030年1月5日|２０３０年１月５日（土）|2030年1月5日6時|2030年 1月 5日 12時45分",
            "21919 21919 21919.25 21919.53125");
        add("2030-01-05T06:00|2030-01-05 18:00:00.000|2030/1/5 24:00", "21919.25 21919.75 21920");
        add("2030-01-05T12:00:00Z|2030-01-05T09:00+09:00|2030-01-05 00:00:00 -0600",
            "21919.5 21919 21919.25");
        add("1/5/2030 12:00:00 AM|1/15/2030 6:00 pm", "21919 21929.75");
        add("05/01/2030|15.01.2030|5-1-2030", "21919 21929 21919");
        add("1/5/30|12/31/69", "21919 -1");
        add("2030-01-05|NA|-|#VALUE!|2030-01-06", "21919 NA NA NA 21920");
        add("2030-01-05|2030-01-06|2030-01-07|2030-02-30|2030-01-05 25:00",
            "21919 21920 21921 !2030-02-30 !2030-01-05 25:00");
        add("15/01/2030|16/01/2030|01/17/2030", "21929 21930 !01/17/2030");
        add("5 Jan 2030|05-jan-30|05JAN2030|January 5, 2030|Jan. 5 2030 6:00 PM|5 Sept 2030",
            "21919 21919 21919 21919 21919.75 22162");
        add("5 Jan 2030|6 Jan 2030|7 Jan 2030|30 Feb 2030|5 Marks 2030",
            "21919 21920 21921 !30 Feb 2030 !5 Marks 2030");
        add("1.2.10|1.13.10", "1.2.10 1.13.10");
        add("555-12-3456|03-1234-5678", "555-12-3456 03-1234-5678");
    }

    void readsDates() {
        QFETCH(const QString, cells);
        QFETCH(const QString, expected);
        QCOMPARE(valuesOf(cells), expected);
    }

    /// A spreadsheet counts 2030-01-05 as 47488.
    void serialNumbersGetANoticeOnlyUnderTheNameOfADate() {
        const auto noticeOf = [](const QString& name, const QString& last) {
            return readText(QString("%1,y\n47488,1\nNA,2\n%2,4\n").arg(name, last).toUtf8())->info[0].notice;
        };
        for (const char* name : {"date", "SaleDate", "order_date", "created_at", "購入日"}) {
            VERIFY_HOLDS(noticeOf(name, "47490.5"), "from 2030-01-05 to 2030-01-07");
            QCOMPARE(noticeOf(name, "2030"), "");
        }
        for (const char* name : {"salary", "candidate", "sales per day", "円/日"}) {
            QCOMPARE(noticeOf(name, "47490"), "");
        }
    }

    void datesThatReadBothWaysStayTextUntilSettled() {
        const QString cells = "05/01/2030|06/01/2030";
        QCOMPARE(valuesOf(cells), "05/01/2030 06/01/2030");
        QCOMPARE(daysOf(cells)->doubts.at(0).remedy, Remedy::DateOrder);
        QCOMPARE(valuesOf(cells, {.dateOrder = DateOrder::DayFirst}), "21919 21920");
        QCOMPARE(valuesOf(cells, {.dateOrder = DateOrder::MonthFirst}), "22035 22066");
        QCOMPARE(contentsOf(*readText("a,b,y\n05/01/2030,15/01/2030,1\n")), "a=21919|b=21929|y=1");
        VERIFY_HOLDS(refusalOf([&] { daysOf(cells, {.types = {{0, ColumnType::Number}}}); }),
                     "order of dates");
    }

    void aGuessedCenturyIsPointedOut() {
        VERIFY_HOLDS(daysOf("1/15/30|1/15/30")->info[0].notice, "“1/15/30” is read as 2030-01-15");
    }

    void datesThatNeverRepeatAreALabelUntilAskedFor() {
        const DatasetPtr dataset = daysOf("2030-01-05|2030-01-06");
        QCOMPARE(dataset->info[0].type, ColumnType::Label);
        const Sample sample =
            selectSample(*dataset, {.target = "y", .features = {"day"}, .leftOutRows = {0}}).sample;
        QCOMPARE(sample.features.columns[0].values, std::vector<double>{21920});
        QVERIFY(sample.features.columns[0].isDate);
        QCOMPARE(daysOf("2030-01-05|2030-01-05|2030-01-06")->info[0].type, ColumnType::Number);
    }

    void asACategoryDatesNameTheLevels() {
        const Sample sample =
            selectSample(*daysOf("2030/10/1|2030/9/1"), {.target = "y", .categorical = {"day"}}).sample;
        QCOMPARE(sample.features.columns[0].levels, (std::vector<std::string>{"2030-09-01", "2030-10-01"}));
    }

    void aTestFileTakesTheTrainingFilesOrder() {
        QCOMPARE(valuesOf("01/05/2030", {.like = daysOf("1/15/2030")}), "21919");
        QCOMPARE(valuesOf("05/01/2030", {.like = daysOf("15/1/2030")}), "21919");
        QCOMPARE(valuesOf("15/01/2030", {.like = daysOf("05/01/2030")}), "15/01/2030");
        VERIFY_HOLDS(refusalOf([] { daysOf("05/01/2030", {.like = daysOf("2030-01-05")}); }),
                     "order of dates");
    }

    void aRuleShowsADateThatKeepsEachRowOnItsSide() {
        const auto ruleBetween = [](const QString& cells) {
            const Table table = daysOf(cells)->table;
            const std::vector<double>& days = table.columns[0].values;
            return ruleText(thresholdSplit(table, 0, (days[0] + days[1]) / 2), Side::Left, table);
        };
        QCOMPARE(ruleBetween("2030-01-05|2030-01-06"), "day ≤ 2030-01-05");
        QCOMPARE(ruleBetween("2030-01-05|2030-01-15"), "day ≤ 2030-01-10");
        QCOMPARE(ruleBetween("2030-01-05 00:00|2030-01-05 01:00"), "day ≤ 2030-01-05 00:00");
        QCOMPARE(ruleBetween("2030-01-05 07:10|2030-01-05 07:11"), "day ≤ 2030-01-05 07:10");
        QCOMPARE(ruleBetween("2030-01-05 07:10:20|2030-01-05 07:10:21"), "day ≤ 2030-01-05 07:10:20");
    }

    void aNumberOffTheCalendarStaysANumber() { QCOMPARE(dateText(1e300), "1e+300"); }
};

SENTEI_TEST(DatesTest)
#include "dates_test.moc"
