#include "app/tables/reading/open_dataset.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"

#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QSlider>
#include <QTableView>
#include <QToolButton>

namespace sentei::test {
namespace {

class WindowStateTest : public QObject {
    Q_OBJECT

    static void chooseLab(DrivenWindow& window, const QString& title) {
        auto& list = window.shown<QListWidget>("labs");
        window.click(*list.viewport(),
                     list.visualItemRect(list.findItems(title, Qt::MatchExactly).first()).center());
    }

    static void chooseData(DrivenWindow& window, const QString& text) {
        auto& list = window.shown<QComboBox>("data-list");
        list.setCurrentText(text);
        emit list.activated(list.currentIndex());
        window.settle();
    }

private slots:
    void theListOfLabsFoldsToFitAndShowsTheOpenLab() {
        DrivenWindow window("overview");
        const auto& list = window.shown<QListWidget>("labs");
        const auto isOnShow = [&](const QListWidgetItem* row) {
            return !row->isHidden() && list.viewport()->rect().contains(list.visualItemRect(row));
        };
        for (const labs::Lab& lab : window.session().labs()) {
            window.session().openLab(lab.id);
            QCOMPARE(list.currentItem()->text(), lab.title);
            QTRY_VERIFY(isOnShow(list.currentItem()) && isOnShow(list.item(0)) &&
                        isOnShow(list.item(list.count() - 1)));
        }
        window.session().openLab("least-squares");
        auto* heading = list.findChild<QToolButton*>();
        heading->click();
        QVERIFY(list.currentItem()->isHidden());
        heading->click();
        QVERIFY(!list.currentItem()->isHidden());
    }

    void theDrillsHideTheCommandsOfALab() {
        DrivenWindow window("geometry");
        window.trigger("drills");
        QVERIFY(!window.findChild<QAction*>("reset-lab")->isVisible());
        window.trigger("light"); // Makes the menus anew.
        QVERIFY(!window.findChild<QAction*>("reset-lab")->isVisible());
        chooseLab(window, "Polynomial fit");
        QVERIFY(window.findChild<QAction*>("reset-lab")->isVisible());
    }

    void aLabKeepsItsState() {
        DrivenWindow window("polynomial");
        window.type("degree", "4");
        chooseLab(window, "Penalty geometry");
        QCOMPARE(window.readout("nonzero"), 2);
        chooseLab(window, "Polynomial fit");
        QCOMPARE(window.slider("degree").value(), 4);
    }

    void aBadValueIsRefusedAndChangesNothing() {
        DrivenWindow window("polynomial");
        const labs::Scene before = window.session().scene();
        window.type("degree", "99");
        QVERIFY(window.error().contains("0 to 15"));
        QVERIFY(window.session().scene() == before);
    }

    void aSceneThatCannotBeShownGivesWay() {
        DrivenWindow window("polynomial");
        window.type("degree", "4");
        const labs::Scene before = window.session().scene();
        window.session().openTable({app::bundledDataset("iris"), "no such column"});
        window.settle();
        QVERIFY(window.error().contains("no such column"));
        QVERIFY(window.session().scene() == before);
        QCOMPARE(window.plot("fit").plot().x.title, "x");
    }

    void theNewestOfManyRequestsIsShown() {
        DrivenWindow window("polynomial");
        for (int degree = 15; degree >= 2; --degree) {
            window.slider("degree").setValue(degree);
        }
        window.settle();
        QCOMPARE(window.plot("weights").plot().regions.size(), 2U);
    }

    void bundledDataIsChosenFromTheList() {
        DrivenWindow window("pruning");
        chooseData(window, "iris");
        QCOMPARE(window.plot("partition").plot().dots.size(), 3U);
        chooseData(window, "Moons");
        QCOMPARE(window.plot("partition").plot().dots.size(), 2U);
    }

    void theDataPanelLeavesARowOutAndFollowsTheMouse() {
        DrivenWindow window("polynomial");
        window.trigger("show-rows");
        auto& rows = window.shown<QTableView>("rows");
        ui::PlotView& view = window.plot("fit");
        QTest::mouseMove(
            window.windowHandle(),
            view.mapTo(&window, view.mapping().toPixel(view.plot().dots.back().points.at(2)).toPoint()));
        QCOMPARE(rows.currentIndex().row(), 2);
        QTest::keyClick(&rows, Qt::Key_Space);
        window.settle();
        QCOMPARE(view.plot().dots.back().points.size(), 9U);
        QCOMPARE(view.plot().dots.back().links.at(2).row, 3);
    }
};

} // namespace

SENTEI_TEST(WindowStateTest)

} // namespace sentei::test

#include "state_test.moc"
