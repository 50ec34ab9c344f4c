#include "app/drills/page/run_header.h"

#include "app/drills/page/parts.h"
#include "app/drills/study/study.h"

namespace sentei::app {

using study::Run;

QString RunHeader::titleOf(const study::Study& study) {
    switch (study.run()->mode) {
    case Run::Mode::Review:
        return tr("Today’s review");
    case Run::Mode::Topic:
        return tr("Practice by topic");
    case Run::Mode::Mock:
        return tr("Mock exam");
    case Run::Mode::Problems:
        return tr("Problems in parts");
    case Run::Mode::Derivations:
        return tr("Derivations");
    case Run::Mode::Homework:
        return tr("Homework");
    case Run::Mode::Mistakes:
        break;
    }
    return tr("My mistakes");
}

RunHeader::RunHeader(study::Study& study, int em) {
    const Run& run = *study.run();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(em / 2);
    auto* row = new QHBoxLayout;
    row->setSpacing(em);
    column->addLayout(row);
    column->addWidget(drillMeter(static_cast<double>(run.place) / run.size(), em));
    row->addWidget(oneLineLabel(titleOf(study), "title"));
    if (!run.isAtSummary()) {
        row->addWidget(oneLineLabel(tr("Question %1 of %2").arg(run.place + 1).arg(run.size()), "note"));
    }
    row->addStretch();
    if (run.isExamRunning()) {
        QLabel* clock = oneLineLabel({}, "task");
        clock->setObjectName("clock");
        row->addWidget(clock);
        const auto showTime = [clock, &study] {
            const QTime left = QTime::fromMSecsSinceStartOfDay(static_cast<int>(study.timeLeft().count()));
            clock->setText(tr("Time left %1").arg(left.toString(left.hour() > 0 ? u"h:mm:ss" : u"mm:ss")));
        };
        auto* ticks = new QTimer(this);
        connect(ticks, &QTimer::timeout, &study, showTime);
        ticks->start(std::chrono::milliseconds(250));
        showTime();
    }
    if (!run.isAtSummary()) {
        const bool isHandedIn = run.mode == Run::Mode::Mock || run.mode == Run::Mode::Homework;
        QAbstractButton* out =
            addDrillButton(row, "way-out", isHandedIn ? tr("All questions (Esc)") : tr("Stop (Esc)"));
        setDrillKeys(out, escapeKey);
        // It has its key, and Tab should come to the first choice.
        out->setFocusPolicy(Qt::NoFocus);
        connect(out, &QAbstractButton::clicked, &study,
                [&study, isHandedIn, end = run.size()] { isHandedIn ? study.goTo(end) : study.leave(); });
    }
}

} // namespace sentei::app
