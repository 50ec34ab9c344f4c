#include "app/drills/page/expression_entry.h"
#include "app/drills/problem.h"
#include "tests/support/test.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>

namespace sentei::app {
namespace {

class ExpressionEntryTest : public QObject {
    Q_OBJECT

    /// The line that asks for ŵ.
    static std::shared_ptr<const drills::ExpressionKey> solutionKey() {
        return drills::makeProblem(*drills::problemKindNamed("derive-normal-equations"), 1)
            .parts.at(4)
            .question.expression;
    }

private slots:
    void thePaletteWritesAtTheCursor() {
        ExpressionEntry entry(solutionKey(), {}, 16);
        const auto press = [&](const QStringList& labels) {
            for (const QString& label : labels) {
                entry.findChild<QAbstractButton*>("key-" + label)->click();
            }
        };
        press({"X", "□ᵀ", "X"});
        entry.field()->selectAll();
        press({"( )", "□⁻¹", "( )", "y"});
        QCOMPARE(entry.field()->text(), "(XᵀX)⁻¹(y)");
        QVERIFY(entry.findChild<QAbstractButton*>("key-w") == nullptr);
    }

    void thePreviewShowsTheReadingOrWhyThereIsNone() {
        ExpressionEntry entry(solutionKey(), "inv(X'X", 16);
        const auto* reading = entry.findChild<QLabel*>("reading");
        const auto* refusal = entry.findChild<QLabel*>("unreadable");
        QVERIFY(reading->text().endsWith("A “)” is missing.") && refusal->isHidden());
        entry.askAgain();
        QVERIFY(refusal->text() == "A “)” is missing." && !refusal->isHidden());
        QTest::keyClicks(entry.field(), ")X^T y");
        QCOMPARE(reading->text(), "ŵ = (XᵀX)⁻¹Xᵀy");
        QVERIFY(refusal->isHidden());
    }
};

} // namespace

SENTEI_TEST(ExpressionEntryTest)

} // namespace sentei::app

#include "expression_entry_test.moc"
