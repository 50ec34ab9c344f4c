#include "app/window/ways_in.h"

#include "app/drills/page/parts.h"
#include "widgets/controls/control.h"

namespace sentei::app {

WaysIn::WaysIn() {
    setObjectName("ways-in");
    auto* row = new QHBoxLayout(this);
    const auto add = [&](const QString& name, const QString& title, const QString& note,
                         void (WaysIn::*asked)()) {
        constexpr int em = 13;
        auto* card =
            new DrillCard(name, title, em, row->isEmpty() ? DrillCard::Tone::Accent : DrillCard::Tone::Plain);
        card->setAccessibleDescription(note);
        card->column()->addWidget(ui::plainLabel(title, "task"));
        card->column()->addWidget(ui::plainLabel(note, "note"), 1, Qt::AlignTop);
        row->addWidget(card, 1);
        connect(card, &QAbstractButton::clicked, this, asked);
    };
    add("way-course", tr("Take the course ›"), tr("Short lessons, from the best line to boosting."),
        &WaysIn::courseAsked);
    add("way-explore", tr("Explore ›"), tr("Pick any lab on the left, and drag things."),
        &WaysIn::exploringAsked);
    add("way-drills", tr("Drill ›"), tr("Exam questions, with each mistake explained."),
        &WaysIn::drillsAsked);
}

} // namespace sentei::app
