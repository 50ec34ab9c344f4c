#include "app/export/export_file.h"
#include "app/tables/reading/open_dataset.h"
#include "app/window/feature_model.h"
#include "app/window/file_commands.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>
#include <QToolButton>

#include <cmath>

namespace sentei::test {
namespace {

/// Forty rows of pay, which rises with the years. Every fourth is marked for testing.
app::DatasetPtr payTable() {
    Table table{{{.name = "years"},
                 {.name = "<b>hits</b>"},
                 {.name = "grade"},
                 {.name = "set", .levels = {"test", "train"}},
                 {.name = "pay"}}};
    for (int row = 0; row < 40; ++row) {
        const std::vector<int> cells{row + 1, row * 7 % 11, row % 5, row % 4 == 0 ? 0 : 1, 100 + row * row};
        for (std::size_t column = 0; column < cells.size(); ++column) {
            table.columns[column].values.push_back(cells[column]);
        }
    }
    return app::makeDataset("pay & hits.csv", table);
}

/// The window with the panel open on a table.
class PanelWindow : public DrivenWindow {
public:
    explicit PanelWindow(const app::ChosenTable& table = {payTable(), "pay"}, const QString& lab = "pruning")
        : DrivenWindow(lab) {
        session().changeTable(table);
        settle();
        push("edit-table");
    }

    app::ChosenTable chosen() { return session().chosenTable(); }
    QTableView& list() const { return shown<QTableView>("ticks"); }
    QString label(const QString& name) const { return shown<QLabel>(name).text(); }

    void push(const QString& name) {
        auto& button = shown<QToolButton>(name);
        click(button, button.rect().center());
    }
    void clickCell(int row, int field = app::FeatureModel::NameField) {
        const QModelIndex index = list().model()->index(row, field);
        list().scrollTo(index);
        click(*list().viewport(), list().visualRect(index).center());
    }
    void choose(QComboBox& box, const QString& text) {
        QVERIFY(box.findText(text) >= 0);
        box.setCurrentIndex(box.findText(text));
        emit box.activated(box.currentIndex());
        emit box.textActivated(text);
        settle();
    }
    void choose(const QString& id, const QString& text) { choose(shown<QComboBox>({}, &control(id)), text); }
    void write(const QString& name, const QString& text) {
        auto& field = shown<QLineEdit>(name);
        field.selectAll();
        QTest::keyClicks(&field, text);
    }
    void setType(int row, app::ColumnType type) {
        list().model()->setData(list().model()->index(row, app::FeatureModel::TypeField),
                                static_cast<int>(type));
        settle();
    }
};

class TablePanelTest : public QObject {
    Q_OBJECT

    static bool isInFullView(const QWidget& widget) {
        return widget.visibleRegion() == QRegion(widget.rect());
    }

private slots:
    void itFitsAtItsFullestInBothLanguages() {
        PanelWindow window({.dataset = payTable(), .target = "pay", .leftOutRows = {1, 2, 30, 31}},
                           "polynomial");
        for (const char* language : {"ja", "en"}) {
            window.trigger(language);
            window.push("type-formula");
            window.write("formula", "years + nothing");
            window.settle();
            const int overflow = window.shown<QScrollArea>("table-panel").verticalScrollBar()->maximum();
            window.trigger("en");
            QCOMPARE(overflow, 0);
        }
    }

    void itTakesThePlaceOfTheControls() {
        PanelWindow window;
        QCOMPARE(window.label("table-name"), "pay & hits.csv");
        QVERIFY(!window.findChild<QWidget*>("data-list")->isVisible());
        window.push("type-formula");
        QTest::keyClick(&window.shown<QLineEdit>("formula"), Qt::Key_Escape);
        QVERIFY(window.editsTable());
        QTest::keyClick(&window.list(), Qt::Key_Escape);
        QVERIFY(!window.editsTable() && window.findChild<QWidget*>("data-list")->isVisible());
        window.trigger("show-table");
        QVERIFY(window.editsTable());
        window.session().openLab("geometry");
        QVERIFY(!window.editsTable());
        window.trigger("show-table");
        QVERIFY(window.error().contains("not on a table"));
    }

    void noneWaitsForATickAndEachEditIsOneStep() {
        PanelWindow window;
        const int steps = window.session().history().count();
        window.push("none");
        QCOMPARE(window.label("ticked"), "Tick at least one feature.");
        window.type("folds", "5");
        QCOMPARE(window.label("ticked"), "Tick at least one feature.");
        window.clickCell(1);
        window.clickCell(0);
        QCOMPARE(window.chosen().features, QStringList({"years", "<b>hits</b>"}));
        QCOMPARE(window.session().history().count(), steps + 3);
        QCOMPARE(app::chosenIn(window.session().sceneAsLeft("forest")).features, window.chosen().features);
        window.trigger("undo");
        QCOMPARE(window.label("ticked"), "Features: 1");
        window.push("all");
        QCOMPARE(window.chosen().features.size(), 4);
        const QRect grade = window.list().visualRect(window.list().model()->index(2, 0));
        window.click(*window.list().viewport(), QPointF(grade.right() - 10, grade.center().y()));
        QCOMPARE(window.chosen().features, QStringList("grade"));
    }

    void theSearchNarrowsAllAndNoneAmongTwoThousand() {
        Table wide;
        for (int column = 0; column < 2000; ++column) {
            wide.columns.push_back({"c" + std::to_string(column), {1, 2, 3, 4.0 + column, 5, 6}});
        }
        PanelWindow window({app::makeDataset("wide", wide), "c0", {"c1"}});
        window.write("search", "C199");
        QCOMPARE(window.list().model()->rowCount(), 11);
        window.push("all");
        QCOMPARE(window.chosen().features.size(), 12);
        QTest::keyClick(&window.shown<QLineEdit>("search"), Qt::Key_Return);
        QVERIFY(!window.chosen().features.contains("c199"));
        window.push("none");
        QCOMPARE(window.chosen().features, QStringList("c1"));
    }

    void theKeyboardReachesTheTicks() {
        PanelWindow window;
        window.press(Qt::Key_Shift);
        window.list().setFocus();
        window.list().setCurrentIndex(window.list().model()->index(0, 0));
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Space, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Space}) {
            QTest::keyClick(window.focusWidget(), key);
        }
        QCOMPARE(window.chosen().features, QStringList({"years", "grade", "set"}));
        QCOMPARE(window.chosen().target, "log(pay)");
    }

    void aNewTargetKeepsWhatStillMakesSense() {
        PanelWindow window({.dataset = payTable(),
                            .target = "pay",
                            .features = {"years", "grade"},
                            .leftOutRows = {3},
                            .testRows = "set=test",
                            .seed = 7});
        window.choose("target", "grade");
        app::ChosenTable chosen = window.chosen();
        QCOMPARE(chosen.features, QStringList("years"));
        QVERIFY(chosen.leftOutRows == std::vector{3} && chosen.testRows == "set=test" && chosen.seed == 7);
        window.push("close-table"); // The lab's own control does the same.
        window.choose("target", "years");
        QCOMPARE(window.chosen().features, QStringList("grade"));
        window.choose("target", "set");
        QCOMPARE(window.chosen().testRows, "");
        QCOMPARE(window.error(), "");
    }

    void anotherTargetAndBackLosesNoFeatureBesideAnUnusedColumn() {
        const QStringList features{"years", "<b>hits</b>", "grade"};
        PanelWindow window({payTable(), "pay", features});
        window.choose("target", "years");
        QCOMPARE(window.chosen().features, (QStringList{"<b>hits</b>", "grade", "pay"}));
        window.choose("target", "pay");
        QCOMPARE(window.chosen().features, features);
    }

    void theSplitIsAShareOrAMark() {
        PanelWindow window({.dataset = payTable(), .target = "pay", .leftOutRows = {1, 2}});
        QCOMPARE(window.label("left-out"), "Rows left out: 2 (no. 2, 3)");
        window.push("restore-rows");
        window.type("holdout", "0.5");
        QVERIFY(window.session().frame().source.endsWith("20 for training, 20 held out"));
        window.choose("test_rows", "set=test");
        QVERIFY(window.session().frame().source.endsWith("30 for training, 10 held out"));
        QCOMPARE(window.label("ticked"), "Features: 3");
        window.type("seed", "9");
        QCOMPARE(app::chosenIn(window.session().sceneAsLeft("boosting")).seed, 9);
    }

    void aTypeChangesOrIsRefused() {
        PanelWindow window;
        window.setType(2, app::ColumnType::Category);
        QCOMPARE(window.chosen().dataset->table.columns[2].levels.size(), 5U);
        window.setType(0, app::ColumnType::Label);
        window.push("all");
        QCOMPARE(window.chosen().features, QStringList({"<b>hits</b>", "grade", "set"}));
        const app::ChosenTable before = window.chosen();
        window.setType(3, app::ColumnType::Number);
        QVERIFY(window.error().contains("holds text"));
        window.setType(4, app::ColumnType::Label);
        QVERIFY(window.error().contains("another target"));
        QVERIFY(window.chosen() == before);
    }

    void oneClickDerivesAColumn() {
        PanelWindow window({payTable(), "pay", {"years"}});
        window.push("log");
        QCOMPARE(window.chosen().target, "log(pay)");
        QCOMPARE(window.chosen().dataset->table.columns[5].values[10], std::log(200.0));
        window.choose(window.shown<QComboBox>("source"), "years");
        window.push("square");
        window.push("square");
        window.choose(window.shown<QComboBox>("factor"), "<b>hits</b>");
        window.choose(window.shown<QComboBox>("factor"), "pay");
        QCOMPARE(window.chosen().dataset->columnCount(), 9);
        QCOMPARE(window.chosen().features, QStringList({"years", "years^2", "years×(<b>hits</b>)"}));
        QCOMPARE(window.chosen().dataset->table.columns[7].values[1], 14.0);
        window.push("all");
        QVERIFY(!window.chosen().features.contains("pay") && !window.chosen().features.contains("years×pay"));

        window.clickCell(5, app::FeatureModel::RemovalField);
        QCOMPARE(window.chosen().target, "pay");
        QCOMPARE(window.chosen().dataset->columnCount(), 8);
        window.trigger("undo");
        QCOMPARE(window.chosen().target, "log(pay)");
    }

    void aTypedFormulaShowsItsValuesOrItsMistake() {
        PanelWindow window({payTable(), "pay", {"years"}});
        const app::ChosenTable before = window.chosen();
        window.push("type-formula");
        window.write("formula", "years + yaers * 2");
        QVERIFY(window.label("formula-preview").contains("yaers"));
        window.push("add-column");
        QCOMPARE(window.shown<QLineEdit>("formula").cursorPosition(), 8);
        window.write("formula", "years / grade");
        QCOMPARE(window.label("formula-preview"), "First rows: —;  2;  1.5;  1.333;  1.25");
        window.write("column-name", "grade");
        window.push("add-column");
        QVERIFY(window.error().contains("another name") && window.chosen() == before);
        window.write("column-name", "pace");
        window.push("add-column");
        QCOMPARE(window.chosen().features, QStringList({"years", "pace"}));
        window.list().setCurrentIndex(window.list().model()->index(5, 0));
        QTest::keyClick(&window.list(), Qt::Key_Delete);
        QCOMPARE(window.chosen().dataset->columnNames(), before.dataset->columnNames());
    }

    void aLabGoesToItsExampleAndBackByOneClick() {
        PanelWindow window({payTable(), "pay", {"years"}}, "path");
        const app::ChosenTable chosen = window.chosen();
        window.push("close-table");
        window.push("own-example");
        QVERIFY(window.session().scene().table->isBundled);
        QVERIFY(!window.findChild<QWidget*>("own-example")->isVisible());
        QCOMPARE(window.session().sceneAsLeft("forest").table, chosen.dataset);
        window.push("present-table");
        QVERIFY(window.chosen() == chosen);
        QVERIFY(!window.findChild<QWidget*>("present-table")->isVisible());
    }

    void whatALabTookIsInViewWithEitherPanel() {
        PanelWindow window({app::bundledDataset("iris")}, "polynomial");
        for (int round = 0; round < 2; ++round) {
            QString inView;
            for (const QLabel* label : window.findChildren<QLabel*>()) {
                inView += label->isVisible() && isInFullView(*label) ? label->text() : QString();
            }
            QCOMPARE(inView.count("so the target is"), 1);
            QCOMPARE(inView.count("takes one feature"), 1);
            window.trigger("show-table");
        }
    }

    void theLabsOwnListHasTheSameSearch() {
        PanelWindow window;
        window.push("close-table");
        QMenu* menu = window.shown<QPushButton>({}, &window.control("features")).menu();
        menu->popup({});
        window.push("none");
        window.write("search", "gra");
        QTest::keyClick(&window.shown<QLineEdit>("search"), Qt::Key_Return);
        QCOMPARE(window.chosen().features, QStringList("grade"));
        QVERIFY(menu->isVisible());
    }

    void anExportIsNamedAfterTheTableAndTheTarget() {
        PanelWindow window;
        window.push("log");
        QString suggested;
        QTimer::singleShot(0, &window, [&] {
            auto& dialog = window.shown<QFileDialog>({});
            suggested = dialog.findChild<QLineEdit*>("fileNameEdit")->text();
            dialog.reject();
        });
        window.files().askToExport("tree");
        QCOMPARE(suggested, "pay_hits-log_pay-tree");
        QCOMPARE(app::suggestedFileName("家賃.2030.xlsx", "../円/㎡\n", "fit"), "家賃_2030-円-fit");
        QVERIFY(app::suggestedFileName(QString(300, u'家'), QString(300, u'賃'), "fit").toUtf8().size() <
                250);
    }
};

} // namespace

SENTEI_TEST(TablePanelTest)

} // namespace sentei::test

#include "table_panel_test.moc"
