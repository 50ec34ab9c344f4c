#include "core/data/cancelled.h"
#include "tests/app/labs/lab_run.h"
#include "tests/support/test.h"
#include "widgets/model/sketch.h"

#include <thread>

namespace sentei::labs {
namespace {

int unchanged(int input) {
    return input;
}

class SlowWorkTest : public QObject {
    Q_OBJECT

    /// One computation of a view that has new work, made of these parts. Gives the sketches that it showed.
    static int sketchesOf(Context& context, int input, const std::vector<SlowWork>& parts) {
        int sketches = 0;
        context.publish = [&](const Frame& frame, double) {
            sketches += frame.progress == Frame::Progress::Sketch ? 1 : 0;
        };
        const Context::Run run(context, {}, {});
        context.stage<unchanged>(input);
        for (const SlowWork& part : parts) {
            context.finish(part);
        }
        context.publish = Context().publish;
        return sketches;
    }

    static SlowWork quickWork() {
        return {.sketch = [] { return std::vector<Figure>(1); }, .draw = [](int) { return Frame(); }};
    }

private slots:
    void aQuickSecondPartDoesNotHideASlowFirst() {
        SlowWork slow = quickWork();
        slow.advanceTo = [](int) { std::this_thread::sleep_for(std::chrono::milliseconds(10)); };
        const std::vector<SlowWork> parts{slow, {.draw = slow.draw}};
        Context context;
        QCOMPARE(sketchesOf(context, 1, parts), 0);
        QCOMPARE(sketchesOf(context, 2, parts), 1);
        QCOMPARE(sketchesOf(context, 2, parts), 0);
    }

    void erraticWorkIsSketchedWheneverItIsNew() {
        SlowWork erratic = quickWork();
        erratic.isErratic = true;
        Context context;
        QCOMPARE(sketchesOf(context, 1, {erratic}), 1);
        QCOMPARE(sketchesOf(context, 1, {erratic}), 0);
    }

    void workThatIsStoppedDuringItsSketchTakesNoStep() {
        int steps = 0;
        SlowWork work = quickWork();
        work.isErratic = true;
        work.advanceTo = [&](int) { ++steps; };
        std::stop_source stopper;
        Context context;
        context.stop = stopper.get_token();
        context.publish = [&](const Frame&, double) { stopper.request_stop(); };
        const Context::Run run(context, {}, {});
        context.stage<unchanged>(1);
        QVERIFY_THROWS_EXCEPTION(Cancelled, context.finish(work));
        QCOMPARE(steps, 0);
    }

    void aSketchFitsTheLastFrameAndLeavesNoTrace_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("settings");
        for (const char* view : {"ranking", "why", "predict", "truth"}) {
            QTest::addRow("compare %s", view)
                << "compare" << QString("view=%1 points=40 folds=3 trees=20").arg(view);
        }
        for (const char* view : {"smooth", "diagonal", "additive"}) {
            QTest::addRow("weaknesses %s", view) << "weaknesses" << QString("view=%1 points=2000").arg(view);
        }
        QTest::newRow("remedies") << "missing" << "view=compare trials=3";
        QTest::newRow("surrogates") << "missing" << "view=correlation trials=3";
        QTest::newRow("leak") << "subsets" << "view=leak";
        QTest::newRow("leak, none kept") << "subsets" << "view=leak kept=0";
        QTest::newRow("best subsets") << "subsets" << "view=every columns=26";
        QTest::newRow("rules") << "rules" << "points=1000 folds=3";
    }

    /// Whether a sketch comes depends on the clock, so these scenes are slow ones.
    void aSketchFitsTheLastFrameAndLeavesNoTrace() {
        QFETCH(const QString, id);
        QFETCH(const QString, settings);
        const test::LabRun before(id, settings.split(u' '));
        const Scene after = before.lab.withValues(before.scene, {{"seed", 77.0}});
        Context dragged;
        Frame shown = before.lab.compute(before.scene, dragged);
        dragged.publish = [&](const Frame& frame, double) {
            QVERIFY(frame.progress != Frame::Progress::Sketch || ui::laySketchOver(shown, frame.figures));
        };
        Context fresh;
        QVERIFY(before.lab.compute(after, dragged).figures == before.lab.compute(after, fresh).figures);
    }
};

} // namespace

SENTEI_TEST(SlowWorkTest)

} // namespace sentei::labs

#include "slow_work_test.moc"
