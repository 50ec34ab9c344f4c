#include "app/labs/common/new_case.h"
#include "app/labs/common/table_choice.h"
#include "app/tables/derived_columns.h"
#include "app/tables/reading/read_table.h"
#include "tests/support/test.h"

namespace sentei::labs {
namespace {

class NewCaseTest : public QObject {
    Q_OBJECT

    const DatasetPtr table_ = app::readTable("x,\"a,b\",town,day,y\n"
                                             "1,10,\"Rome, GA\",2030-01-01,5\n"
                                             "2,20,Oslo,2030-01-01,6\n"
                                             "4,,Oslo,2030-01-03,7\n"
                                             "9,40,Oslo,2030-01-04,8\n",
                                             "towns");

    NewCase caseOf(const QStringList& entries, const QStringList& features = {}) const {
        return newCaseOf(table_, chooseFromTable({table_, "y", features}, Task::ByTarget, RowsWithGaps::Keep),
                         entries);
    }

    static std::vector<double> cellsOf(const NewCase& made) {
        std::vector<double> cells;
        cells.reserve(made.row.columns.size());
        for (const Column& column : made.row.columns) {
            cells.push_back(column.values.at(0));
        }
        return cells;
    }

    /// 2030-01-01 is sixty years after 1970-01-01, fifteen of them leap years.
    static constexpr double newYear = 60 * 365 + 15;

private slots:
    void opensOnTypicalValues() {
        const NewCase made = caseOf({});
        QCOMPARE(cellsOf(made), (std::vector<double>{2, 20, 0, newYear}));
        QVERIFY(made.form.fields[2] == ui::CaseField({"town", "Oslo", {"Oslo", "Rome, GA"}}));
        QCOMPARE(made.form.fields[3].value, "2030-01-01");
        QVERIFY(made.notices.isEmpty() && made.outsideRange.isEmpty());
    }

    void readsWhatSetSplitAtCommas() {
        const NewCase made = caseOf(QString("town=rome, ga,a,b=−3,X=1,5,day=2030/1/2").split(u','));
        QCOMPARE(cellsOf(made), (std::vector<double>{1.5, -3, 1, newYear + 1}));
        const QStringList tidy{"x=1.5", "a,b=-3", "town=Rome, GA", "day=2030-01-02"};
        QCOMPARE(std::get<QStringList>(*made.form.value), tidy);
        QCOMPARE(cellsOf(caseOf(tidy)), cellsOf(made));
        QCOMPARE(made.outsideRange, QStringList{"a,b"});
    }

    void passesOverAColumnThatIsNoFeature() {
        const NewCase made = caseOf({"town=Oslo", "x=3"}, {"x"});
        QCOMPARE(cellsOf(made), std::vector<double>{3});
        QCOMPARE(made.notices.size(), 1);
    }

    void refusesWhatNoColumnHolds() {
        for (const char* entry : {"x=many", "x=1e200", "town=Paris", "day=01/02/2030", "z=1", "x"}) {
            QVERIFY_THROWS_EXCEPTION(UserError, caseOf({entry}));
        }
    }

    void derivesFeaturesFromTheirSources() {
        const DatasetPtr table = app::withDerivedColumn(*app::withDerivedColumn(*table_, "root", "sqrt(x)"),
                                                        "both", "root * `a,b`");
        const SplitSample data =
            chooseFromTable({table, "y", {"both", "town", "root"}}, Task::ByTarget, RowsWithGaps::Keep);
        const NewCase made = newCaseOf(table, data, {"x=9"});
        QCOMPARE(cellsOf(made), (std::vector<double>{60, 0, 3}));
        QCOMPARE(made.form.fields.size(), 3U);
        QCOMPARE(made.form.fields[2].name, "a,b");

        const NewCase undefined = newCaseOf(table, data, {"x=-1"});
        QVERIFY(isGap(cellsOf(undefined)[0]) && isGap(cellsOf(undefined)[2]));
        QCOMPARE(undefined.notices.size(), 2);
    }

    void setsOneFieldForADrag() {
        QCOMPARE(std::get<QStringList>(caseOf({"town=Oslo", "x=3"}).with("x", 7.5).second),
                 (QStringList{"x=7.5", "town=Oslo"}));
    }
};

} // namespace

SENTEI_TEST(NewCaseTest)

} // namespace sentei::labs

#include "new_case_test.moc"
