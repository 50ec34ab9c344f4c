#include "app/drills/page/question_screen.h"

#include "app/drills/page/parts.h"
#include "widgets/frame/marked_label.h"

namespace sentei::app {

QuestionScreen::QuestionScreen(DrillPage& page, study::Study& study, int em) : AskingScreen(page, study, em) {
    const std::vector<ui::Figure>& figures = question().figures;
    QBoxLayout* column = addScrollingColumn(sides(), figures.empty() ? 7 : 4, em);
    addTopic(column);
    auto* prompt = new ui::MarkedLabel(question().prompt, figures.size() > 1 ? "" : "prompt");
    prompt->setObjectName("prompt");
    column->addWidget(prompt);
    column->addSpacing(em / 2);
    addEntry(column, !figures.empty());

    QBoxLayout* feedback = column;
    if (figures.empty()) {
        feedback = addScrollingColumn(sides(), 5, em);
    } else {
        sides()->addWidget(drillFigures(figures, question().prompt), figures.size() > 1 ? 7 : 4);
    }
    addFeedback(feedback);
    column->addStretch();
    feedback->addStretch();
    addFooter();
}

} // namespace sentei::app
