#include "app/drills/page/show_me_card.h"

#include "app/drills/page/asking_screen.h"
#include "widgets/controls/control.h"
#include "widgets/frame/marked_label.h"
#include "widgets/model/readout_text.h"

#include <QBoxLayout>

#include <algorithm>

namespace sentei::app {

ShowMeCard::ShowMeCard()
    : prompt_(new ui::MarkedLabel), answers_(new ui::MarkedLabel({}, "task")),
      pointer_(ui::plainLabel({}, "pointer")) {
    setObjectName("show-me-card");
    prompt_->setObjectName("asked");
    pointer_->setObjectName("pointer");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(prompt_);
    column->addWidget(answers_);
    column->addWidget(pointer_);
    hide();
}

void ShowMeCard::setQuestion(const study::Run& run) {
    const drills::Problem problem = run.item().problem();
    const drills::Question& question = problem.parts[run.part].question;
    prompt_->setMarkedText(run.item().isProblem()
                               ? problem.prompt + u'\n' + drills::partLabel(run.part) + u' ' + question.prompt
                               : question.prompt);
    answers_->setMarkedText(AskingScreen::answersText(question, run.answer()));
    showMe_ = question.showMe;
    show();
}

void ShowMeCard::clear() {
    showMe_ = {};
    hide();
}

QStringList ShowMeCard::controls() const {
    QStringList ids;
    if (showMe_.readout.isEmpty()) {
        std::ranges::transform(showMe_.values, std::back_inserter(ids),
                               [](const auto& entry) { return entry.first; });
    }
    return ids;
}

void ShowMeCard::followFrame(const ui::Frame& frame, bool hasShadedControls) {
    const auto found = std::ranges::find(frame.readouts, readout(), &ui::Readout::id);
    QString text = hasShadedControls ? tr("The question has set the shaded controls. Try them.") : QString();
    if (!showMe_.readout.isEmpty() && found != frame.readouts.end()) {
        ui::Readout shown = *found;
        shown.digits = std::max(shown.digits, 4);
        const auto* list = std::get_if<std::vector<double>>(&found->value);
        const int index = showMe_.readout.chopped(1).section(u'[', 1).toInt();
        if (list != nullptr) {
            shown.value = index < std::ssize(*list) ? (*list)[index] : gap;
        }
        const QString value = ui::readoutText(shown);
        if (shown.label.isEmpty()) {
            text = tr("With the controls as they are now, the lab gives %1.").arg(value);
        } else if (list != nullptr) {
            text = tr("Look at “%1”, shaded under the figures. Its entry %2 is now %3.")
                       .arg(shown.label, QString::number(index + 1), value);
        } else {
            text = tr("Look at “%1”, shaded under the figures. It now gives %2.").arg(shown.label, value);
        }
    }
    pointer_->setText(text);
    pointer_->setHidden(text.isEmpty());
}

} // namespace sentei::app
