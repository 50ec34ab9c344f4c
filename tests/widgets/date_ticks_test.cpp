#include "tests/support/test.h"
#include "widgets/plot/axis_scale.h"
#include "widgets/plot/plot_layout.h"

using namespace sentei::ui;

class DateTicksTest : public QObject {
    Q_OBJECT

    static std::vector<Tick> ticksOf(double from, double to) {
        return AxisScale({.from = from, .to = to, .scale = Axis::Scale::Date}).ticks(4);
    }

private slots:
    // 2030-01-01 is day 21915.
    void fallOnTheCalendar() {
        QCOMPARE(ticksOf(21900, 22700),
                 (std::vector<Tick>{{21915, "2030"}, {22280, "2031"}, {22645, "2032"}}));
        QCOMPARE(ticksOf(21910, 21980),
                 (std::vector<Tick>{{21915, "2030-01"}, {21946, "2030-02"}, {21974, "2030-03"}}));
        QCOMPARE(ticksOf(-1.2, 1.2),
                 (std::vector<Tick>{{-1, "1969-12-31"}, {0, "1970-01-01"}, {1, "1970-01-02"}}));
        QCOMPARE(ticksOf(21915.1, 21915.7),
                 (std::vector<Tick>{{21915.25, "01-01 06:00"}, {21915.5, "01-01 12:00"}}));
    }

    void noMonthIsSkippedAtAnyWidth() {
        const auto monthOf = [](const Tick& tick) {
            return 12 * tick.text.left(4).toInt() + tick.text.mid(5).toInt();
        };
        const Axis days{.from = 21890, .to = 22750, .scale = Axis::Scale::Date};
        QFont font;
        font.setPixelSize(14);
        for (int width = 400; width < 1400; width += 5) {
            const std::vector<Tick> ticks =
                layOutPlot({}, days, {.from = 0, .to = 1}, QRectF(0, 0, width, 300), font).axes.xTicks;
            QVERIFY(ticks.size() > 1);
            for (std::size_t index = 1; index < ticks.size(); ++index) {
                QCOMPARE(monthOf(ticks[index]) - monthOf(ticks[index - 1]),
                         monthOf(ticks[1]) - monthOf(ticks[0]));
            }
        }
    }

    void anyRangeGivesFew() {
        QVERIFY(ticksOf(-1e300, 1e300).empty());
        QVERIFY(ticksOf(-719162, 2932896).size() <= 6);
        QVERIFY(!ticksOf(21915, 21915).empty());
    }
};

SENTEI_TEST(DateTicksTest)
#include "date_ticks_test.moc"
