#include "app/tables/painting.h"
#include "app/tables/reading/open_dataset.h"
#include "app/window/file_commands.h"
#include "app/window/stage.h"
#include "app/workspace/sheet.h"
#include "tests/app/window/driven_window.h"
#include "tests/support/test.h"
#include "widgets/frame/brush_layer.h"

#include <QSlider>
#include <QTemporaryDir>
#include <QToolButton>

#include <algorithm>

namespace sentei::test {
namespace {

class PaintingTest : public QObject {
    Q_OBJECT

    static void pressButton(DrivenWindow& window, const QString& name) {
        auto& button = window.shown<QToolButton>(name);
        window.click(button, button.rect().center());
    }

    static ui::PlotView& canvas(DrivenWindow& window) {
        for (ui::PlotView* view : window.findChildren<ui::PlotView*>()) {
            if (view->isVisible() && view->plot().canvas) {
                return *view;
            }
        }
        throw std::logic_error("no canvas is on show");
    }

    /// Where the layer has that place of the canvas, which runs from 0 to 1 rightwards and upwards.
    static QPointF pixelAt(DrivenWindow& window, QPointF place) {
        const QRectF area = canvas(window).mapping().area.translated(canvas(window).pos());
        return area.bottomLeft() + QPointF(place.x() * area.width(), -place.y() * area.height());
    }

    static void stroke(DrivenWindow& window, QPointF from, QPointF to) {
        window.drag(window.shown<ui::BrushLayer>({}), pixelAt(window, from), pixelAt(window, to));
    }

    static void dab(DrivenWindow& window, QPointF place, Qt::MouseButton button = Qt::LeftButton) {
        window.click(window.shown<ui::BrushLayer>({}), pixelAt(window, place), button);
    }

    static void startBlank(DrivenWindow& window) {
        pressButton(window, "draw-link");
        pressButton(window, "brush-blank");
    }

    static Table rowsOf(DrivenWindow& window) {
        return app::wholeRowsOf(window.session().scene().table->table);
    }

    /// Of the rows of the data, in the session's own Frame.
    static std::size_t dotCount(DrivenWindow& window) {
        std::size_t count = 0;
        for (const ui::Dots& dots : app::canvasIn(window.session().frame())->dots) {
            count += dots.links.size();
        }
        return count;
    }

private slots:
    void aStrokeAddsToWhatIsShownAndIsOneUndo_data() {
        QTest::addColumn<QString>("lab");
        for (const char* lab : {"pruning", "splitting", "forest", "boosting", "logistic", "polynomial"}) {
            QTest::newRow(lab) << lab;
        }
    }

    void aStrokeAddsToWhatIsShownAndIsOneUndo() {
        QFETCH(const QString, lab);
        DrivenWindow window(lab);
        const labs::Scene before = window.session().scene();
        const std::size_t shown = dotCount(window);
        pressButton(window, "draw-link");
        const ui::Plot sheet = canvas(window).plot();
        stroke(window, {0.3, 0.97}, {0.99, 0.97});

        QVERIFY(app::isPainting(window.session().scene().table));
        QVERIFY(rowsOf(window).rowCount() > shown + 10);
        QCOMPARE(dotCount(window), rowsOf(window).rowCount());
        const ui::Plot& now = canvas(window).plot();
        QVERIFY(now.canvas == sheet.canvas);
        QVERIFY(now.x.from == sheet.x.from && now.x.to == sheet.x.to);
        QVERIFY(now.y.from == sheet.y.from && now.y.to == sheet.y.to);

        window.trigger("undo");
        QVERIFY(window.session().scene() == before);
        window.trigger("redo");
        QVERIFY(rowsOf(window).rowCount() > shown + 10);
    }

    void aClickPaintsOnePointWhereItIsAimedAndTheEraserTakesIt() {
        DrivenWindow window("pruning");
        startBlank(window);
        pressButton(window, "brush-ink-1");
        const ui::Plot sheet = canvas(window).plot();
        dab(window, {0.25, 0.75});
        dab(window, {0.75, 0.25});
        const Table rows = rowsOf(window);
        QCOMPARE(rows.columns[2].values, std::vector({1.0, 1.0}));
        VERIFY_NEAR((rows.columns[0].values[0] - sheet.x.from) / (sheet.x.to - sheet.x.from), 0.25, 0.01);
        VERIFY_NEAR((rows.columns[1].values[0] - sheet.y.from) / (sheet.y.to - sheet.y.from), 0.75, 0.01);

        dab(window, {0.75, 0.25}, Qt::RightButton);
        QCOMPARE(rowsOf(window).columns[0].values, std::vector{rows.columns[0].values[0]});
        pressButton(window, "brush-eraser");
        dab(window, {0.25, 0.75});
        QCOMPARE(rowsOf(window).rowCount(), 0U);
        QVERIFY(window.session().frame().sentence.contains(u"blank"));
        QCOMPARE(window.error(), QString());
        window.trigger("copy-python");
        QTRY_VERIFY(window.error().contains(u"blank"));
    }

    void threePatchesOfThreeClassesGiveThreePureLeaves() {
        DrivenWindow window("pruning");
        startBlank(window);
        stroke(window, {0.1, 0.8}, {0.4, 0.8});
        pressButton(window, "brush-ink-1");
        stroke(window, {0.1, 0.2}, {0.4, 0.2});
        pressButton(window, "brush-add-class");
        stroke(window, {0.8, 0.2}, {0.8, 0.8});
        QCOMPARE(window.readout("leaves"), 3);
        QCOMPARE(window.readout("train_error"), 0);
        QVERIFY(std::ranges::is_sorted(rowsOf(window).columns[2].levels));
    }

    void oneClassIsKeptWithAReasonAndCanBeSaved() {
        DrivenWindow window("logistic");
        window.session().change({labs::viewKey.to("boundary")});
        window.settle();
        startBlank(window);
        stroke(window, {0.1, 0.2}, {0.1, 0.8});
        const std::size_t painted = rowsOf(window).rowCount();
        QVERIFY(painted > 10);
        QCOMPARE(dotCount(window), painted);
        QVERIFY(window.session().frame().sentence.contains(u"needs two classes"));

        const QTemporaryDir folder;
        window.triggerWithFile("save", folder.filePath("mine.sentei"));
        DrivenWindow later("polynomial");
        later.files().open(folder.filePath("mine.sentei"));
        QTRY_VERIFY(app::isPainting(later.session().scene().table));
        later.settle();
        QCOMPARE(rowsOf(later).columns[1].values, rowsOf(window).columns[1].values);
        QCOMPARE(dotCount(later), painted);

        pressButton(window, "brush-ink-1");
        stroke(window, {0.9, 0.2}, {0.9, 0.8});
        QCOMPARE(window.readout("logistic_error"), 0);
    }

    void aPaintedCurveIsFittedAndTravels() {
        DrivenWindow window("polynomial");
        window.type("degree", "1");
        startBlank(window);
        // The sheet runs from −2 to 2, so this is the level line y = 1.
        stroke(window, {0.05, 0.75}, {0.95, 0.75});
        for (const ui::Xy point : canvas(window).plot().curves.back().points) {
            VERIFY_NEAR(point.y, 1, 0.1);
        }
        const app::DatasetPtr painting = window.session().scene().table;
        window.session().openLab("pruning");
        window.settle();
        QCOMPARE(window.session().scene().table, painting);
        QCOMPARE(dotCount(window), rowsOf(window).rowCount());
    }

    void aDraggedPointStaysWhereItWasPut() {
        DrivenWindow window("polynomial");
        window.session().change(
            {{"placed", std::vector<ui::PlacedPoint>{{3, {0.5, 1.5}}, {10, {0.25, -1.5}}}}});
        window.settle();
        pressButton(window, "draw-link");
        dab(window, {0.5, 0.5});
        const std::vector<double> y = rowsOf(window).columns[1].values;
        QCOMPARE(y.size(), 12U);
        QCOMPARE(y[3], 1.5);
        QCOMPARE(y[10], -1.5);
    }

    void aWideTableGivesItsTwoColumnsAndSaysSo() {
        DrivenWindow window("pruning");
        const app::DatasetPtr penguins = app::bundledDataset("penguins");
        window.session().changeTable({.dataset = penguins,
                                      .target = "body_mass_g",
                                      .features = {"bill_length_mm", "bill_depth_mm", "flipper_length_mm"}});
        window.settle();
        pressButton(window, "draw-link");
        window.shown<QSlider>("brush-value").setValue(0);
        dab(window, {0.5, 0.5});
        const Table rows = rowsOf(window);
        QCOMPARE(rows.columns.size(), 3U);
        QCOMPARE(rows.columns[2].values.back(), std::ranges::min(rows.columns[2].values));
        QCOMPARE(window.session().frame().notices.filter("copy of").size(), 1);
    }

    void aPaintingStopsAtItsLimit() {
        app::Painting painting{.table = {{{"x"}, {"y"}}}};
        for (int row = 0; row < 2000; ++row) {
            QVERIFY(painting.add(row, 0, 0));
        }
        QVERIFY(!painting.add(0, 0, 0));
        QCOMPARE(painting.dataset()->rowCount(), 2000);
    }

    void escapePutsTheBrushDownAndALessonHasNone() {
        DrivenWindow window("pruning");
        pressButton(window, "draw-link");
        QVERIFY(window.findChild<ui::BrushLayer*>()->isVisible());
        window.press(Qt::Key_Escape);
        QVERIFY(!window.findChild<ui::BrushLayer*>()->isVisible());
        QVERIFY(!window.findChild<QWidget*>("brush-bar")->isVisible());
        QVERIFY(window.session().history().isClean());

        window.files().startLesson("pruning");
        window.settle();
        QVERIFY(!window.findChild<QWidget*>("draw-link")->isVisible());
    }
};

} // namespace

SENTEI_TEST(PaintingTest)

} // namespace sentei::test

#include "painting_test.moc"
