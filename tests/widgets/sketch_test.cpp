#include "tests/support/test.h"
#include "widgets/model/sketch.h"

namespace sentei::ui {
namespace {

class SketchTest : public QObject {
    Q_OBJECT

    const Figure left_{"left", "Left", Plot{.x = {"old"}}, {0, 0, 0.5, 1}};
    const Figure right_{"right", "Right", Plot{.x = {"old"}}, {0.5, 0, 0.5, 1}};
    const Figure sketched_{"right", {}, Plot{.x = {"new"}}};

private slots:
    void replacesOnlyTheContentsThatItHas() {
        Frame frame{.sentence = "Kept.", .figures = {left_, right_}};
        QVERIFY(laySketchOver(frame, {sketched_}));
        QCOMPARE(frame.sentence, "Kept.");
        QVERIFY(frame.figures[0] == left_);
        QVERIFY(frame.figures[1] == Figure({"right", "Right", sketched_.content, right_.area}));
    }

    void leavesAnotherViewAlone() {
        Frame frame{.sentence = "Kept.", .figures = {left_, right_}};
        QVERIFY(!laySketchOver(frame, {sketched_, {"elsewhere"}}));
        QVERIFY(frame.figures == std::vector({left_, right_}));
    }
};

} // namespace

SENTEI_TEST(SketchTest)

} // namespace sentei::ui

#include "sketch_test.moc"
