#include "tests/support/test.h"
#include "widgets/plot/markers.h"
#include "widgets/plot/plot_layout.h"
#include "widgets/plot/plot_view.h"
#include "widgets/theme/theme.h"
#include "widgets/tree/tidy_layout.h"

#include <QPainter>
#include <QPolygonF>
#include <QTextDocument>

namespace sentei::ui {
namespace {

class PlotTest : public QObject {
    Q_OBJECT

    static void show(PlotView& view, const Plot& plot) {
        view.setStyleSheet(windowStyleSheet(14));
        view.resize(500, 300);
        view.setFigure({.content = plot});
        QVERIFY(!view.grab().isNull());
    }

private slots:
    void aLineIsBrokenAtGapsAndCutAtTheEdge() {
        const QList<Polyline> pieces =
            clipPolyline({{-10, 5}, {5, 5}, {std::nan(""), 0}, {2, 2}, {2, 1e9}}, {0, 0, 10, 10});
        QCOMPARE(pieces.size(), 2);
        QCOMPARE(QPolygonF(pieces[0]).toPolygon(), (QPolygon(QList{QPoint(0, 5), QPoint(5, 5)})));
        QCOMPARE(QPolygonF(pieces[1]).toPolygon(), (QPolygon(QList{QPoint(2, 2), QPoint(2, 10)})));
    }

    void aCrowdLooksAsItsMarkersDoWhenDrawnAFewAtATime() {
        QList<QPointF> centres;
        for (int index = 0; index < 5000; ++index) {
            centres << QPointF(std::fmod(index * 7.31, 200), std::fmod(index * 3.77, 150));
        }
        const auto drawn = [&](qsizetype atATime, double pixelRatio) {
            QImage image(400, 300, QImage::Format_RGB32);
            image.setDevicePixelRatio(pixelRatio);
            image.fill(Qt::white);
            QPainter painter(&image);
            for (qsizetype first = 0; first < centres.size(); first += atATime) {
                drawMarkers(painter, centres.mid(first, atATime), {Role::Train, Emphasis::Faint},
                            Dots::Form::Solid, 14);
            }
            return image;
        };
        for (const double pixelRatio : {1.0, 2.0}) {
            const QImage whole = drawn(centres.size(), pixelRatio);
            const QImage inParts = drawn(100, pixelRatio);
            QVERIFY(whole.pixelColor(0, 0) != Qt::white);
            int worst = 0;
            for (int place = 0; place < 400 * 300; ++place) {
                const QPoint at(place % 400, place / 400);
                worst = std::max({worst, std::abs(qRed(whole.pixel(at)) - qRed(inParts.pixel(at))),
                                  std::abs(qBlue(whole.pixel(at)) - qBlue(inParts.pixel(at)))});
            }
            QVERIFY2(worst <= 3, qPrintable(QString::number(worst)));
        }
    }

    void ticksAreRound() {
        QStringList texts;
        for (const Tick& tick : AxisScale({.from = -0.03, .to = 1.03}).ticks(6)) {
            texts << tick.text;
        }
        QCOMPARE(texts, (QStringList{"0", "0.2", "0.4", "0.6", "0.8", "1"}));
    }

    void anyAxisAndAnyPointsStayInsideThePlot() {
        const double infinity = std::numeric_limits<double>::infinity();
        PlotView view(nullptr);
        for (const auto scale : {Axis::Scale::Linear, Axis::Scale::Log, Axis::Scale::SignedLog}) {
            for (const auto& [from, to] : {std::pair{0.0, 0.0},
                                           {1.0, 1.0},
                                           {-1e308, 1e308},
                                           {1e-320, 2e-320},
                                           {std::nan(""), infinity},
                                           {1.0, 9.0}}) {
                const Axis axis{{}, from, to, scale};
                show(view,
                     {.x = axis,
                      .y = axis,
                      .curves = {
                          {.style = {.dashed = true},
                           .points = {
                               {0, 0}, {1, 1}, {2, 1e300}, {3, -infinity}, {4, std::nan("")}, {5, 5}}}}});
                for (const Stroke& stroke : view.chartStrokes()) {
                    QVERIFY(std::ranges::all_of(stroke.points,
                                                [&](QPointF pixel) { return view.mapping().shows(pixel); }));
                }
            }
        }
    }

    void labelsOfOnePointDoNotOverlap() {
        PlotView view(nullptr);
        show(view, {.labels = std::vector<Label>(5, {.at = {0.5, 0.5}, .text = "a label"})});
        const std::vector<PlacedLabel>& labels = view.labels();
        QCOMPARE(labels.size(), 5U);
        for (const PlacedLabel& label : labels) {
            QCOMPARE(std::ranges::count_if(
                         labels, [&](const PlacedLabel& other) { return other.box.intersects(label.box); }),
                     1);
        }
    }

    void toolTipsKeepMarkupAsText() {
        QTextDocument tip;
        tip.setHtml(plainToolTip("<img src=x> a<b"));
        QCOMPARE(tip.toPlainText(), "<img src=x> a<b");
    }

    void aParentStandsMidwayOverChildrenThatTouch() {
        QCOMPARE(tidyCentres({{1, 2, 2}, {.width = 4}, {.width = 8}}), (std::vector<double>{5, 2, 8}));
    }

    void crowdedNamesShrinkRatherThanVanish() {
        Plot plot{.y = {.from = -0.5, .to = 9.5}};
        for (int row = 0; row < 10; ++row) {
            plot.y.ticks.push_back({static_cast<double>(row), QString("name %1").arg(row)});
        }
        QFont font;
        font.setPixelSize(14);
        const PlotLayout layout = layOutPlot(plot, plot.x, plot.y, {0, 0, 400, 160}, font);
        QCOMPARE(layout.axes.yTicks.size(), 10U);
        QVERIFY(layout.axes.yFont.pixelSize() * 10 <= layout.mapping.area.height());
    }

    void aHeldAxisGivesWayBeforeTheChartEmpties() {
        const auto plotAbout = [](double level) {
            return Plot{.y = {{}, level - 1, level + 1},
                        .curves = {{.points = {{0, level - 0.5}, {0.5, level}, {1, level + 0.5}}}}};
        };
        PlotView view(nullptr);
        show(view, plotAbout(0));
        view.setHeld(true);
        show(view, plotAbout(0.8));
        QCOMPARE(view.mapping().y.axis().to, 1.0);
        show(view, plotAbout(5));
        QCOMPARE(view.mapping().y.axis().to, 6.0);
        show(view, plotAbout(5.5));
        QCOMPARE(view.mapping().y.axis().to, 6.0);
    }
};

} // namespace

SENTEI_TEST(PlotTest)

} // namespace sentei::ui

#include "plot_test.moc"
