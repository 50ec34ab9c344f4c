#include "tests/support/test.h"
#include "widgets/controls/number_control.h"
#include "widgets/model/heat.h"
#include "widgets/table/decimal_tail.h"
#include "widgets/theme/theme.h"

#include <QColorSpace>
#include <QColorTransform>
#include <QLineEdit>
#include <QSignalSpy>

#include <cmath>

namespace sentei::ui {
namespace {

class LegibilityTest : public QObject {
    Q_OBJECT

    static double luminanceOf(const QColor& colour) {
        const QColor linear =
            QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear).map(colour);
        return 0.2126 * linear.redF() + 0.7152 * linear.greenF() + 0.0722 * linear.blueF();
    }

private slots:
    void cleanup() { setLook(Look::Light); }

    /// By CIE's L*, and by WCAG's contrast of 3 for graphics.
    void amountsLightenEvenlyAndInkShowsOnThemAll() {
        const auto luminanceAt = [](int step) { return luminanceOf(markColour(amountStyle(step / 8.0))); };
        const auto lightnessAt = [&](int step) { return 116 * std::cbrt(luminanceAt(step)) - 16; };
        for (const Look chosen : {Look::Light, Look::Dark, Look::HighContrast}) {
            setLook(chosen);
            const double meanStep = (lightnessAt(8) - lightnessAt(0)) / 8;
            QVERIFY(meanStep > 5);
            for (int step = 0; step <= 8; ++step) {
                const double ratio = (luminanceAt(step) + 0.05) / (luminanceOf(theme().ink) + 0.05);
                QVERIFY(std::max(ratio, 1 / ratio) >= 3);
                VERIFY_NEAR(lightnessAt(step), lightnessAt(0) + step * meanStep, 0.75 * meanStep);
            }
        }
    }

    void aNumberIsPartedAtItsPoint() {
        QCOMPARE(decimalTail("−1,000.25%").value_or("none"), ".25%");
        QCOMPARE(decimalTail("63,026").value_or("none"), "");
        QCOMPARE(decimalTail("2×10⁻⁶").value_or("none"), "×10⁻⁶");
        for (const char* text : {"x1.5", "1. rule", "0.5, 0.7", "—", "2030-01-05"}) {
            QVERIFY2(!decimalTail(text), text);
        }
    }

    /// Python's datetime makes 2030-01-10 day 21924.
    void aDateIsShownAndTyped() {
        NumberControl control({.id = "threshold", .initial = 0.0, .maximum = 1e6, .step = 1e5});
        auto* field = control.findChild<QLineEdit*>();
        const QSignalSpy refusals(&control, &Control::refused);
        double taken = 0;
        connect(&control, &Control::edited, this,
                [&](const Value& value) { taken = std::get<double>(value); });
        const auto enter = [&](const QString& text) {
            field->selectAll();
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
        };
        control.setState(21924.5, {.stops = {21924.5, 21926}, .isDate = true});
        QCOMPARE(field->text(), "2030-01-10");
        enter("2030/1/12");
        QCOMPARE(taken, 21926);
        enter("2030-01-10 18:00");
        QCOMPARE(taken, 21924.75);
        enter("2030-02-30");
        QCOMPARE(refusals.size(), 1);
        control.setState(21924.25, {.stops = {21924.25}, .isDate = true});
        QCOMPARE(field->text(), "2030-01-10 06:00");
        control.setState(2.5, {});
        QCOMPARE(field->text(), "2.5");
    }
};

} // namespace

SENTEI_TEST(LegibilityTest)

} // namespace sentei::ui

#include "legibility_test.moc"
