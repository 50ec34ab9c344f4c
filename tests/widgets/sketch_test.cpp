#include "tests/support/test.h"
#include "widgets/frame/frame_view.h"
#include "widgets/frame/headline.h"
#include "widgets/frame/readout_strip.h"
#include "widgets/model/sketch.h"
#include "widgets/theme/theme.h"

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

    void theOldWordsAndNumbersFadeUntilTheNextWholeFrame() {
        const Frame whole{
            .sentence = "Kept.", .figures = {left_, right_}, .readouts = {{"kept", 22.0, "Kept"}}};
        Frame sketched = whole;
        QVERIFY(laySketchOver(sketched, {sketched_}));
        FrameView view;
        view.setStyleSheet(windowStyleSheet(14));
        view.resize(600, 400);
        view.show();
        const auto picturesOf = [&](const Frame& frame) {
            view.setFrame(frame);
            return std::pair{view.findChild<Headline*>()->grab().toImage(),
                             view.findChild<ReadoutStrip*>()->grab().toImage()};
        };
        const auto before = picturesOf(whole);
        const auto meanwhile = picturesOf(sketched);
        QVERIFY(meanwhile.first != before.first && meanwhile.second != before.second);
        QVERIFY(picturesOf(whole) == before);
    }
};

} // namespace

SENTEI_TEST(SketchTest)

} // namespace sentei::ui

#include "sketch_test.moc"
