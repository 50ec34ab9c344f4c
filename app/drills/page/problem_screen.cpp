#include "app/drills/page/problem_screen.h"

#include "app/drills/expression/expression_key.h"
#include "app/drills/page/parts.h"
#include "app/drills/study/study.h"
#include "widgets/controls/control.h"
#include "widgets/frame/marked_label.h"
#include "widgets/model/marked_text.h"

#include <QScrollArea>
#include <QScrollBar>

namespace sentei::app {
namespace {

/// Scrolls its column as far down as leaves its top in sight.
void keepInSight(QWidget* last) {
    QScrollBar* bar =
        static_cast<QScrollArea*>(last->parentWidget()->parentWidget()->parentWidget())->verticalScrollBar();
    QObject::connect(
        bar, &QScrollBar::rangeChanged, last, [bar, last] { bar->setValue(last->y()); },
        Qt::QueuedConnection);
}

} // namespace

ProblemScreen::ProblemScreen(DrillPage& page, study::Study& study, int em) : AskingScreen(page, study, em) {
    addStem(addScrollingColumn(sides(), 1, em));
    QBoxLayout* column = addScrollingColumn(sides(), 1, em);
    for (int index = 0; index < run().part; ++index) {
        QAbstractButton* card = earlierPart(index);
        column->addWidget(card);
        connect(card, &QAbstractButton::clicked, &study,
                [&study, place = run().place, index] { study.goTo(place, index); });
    }
    QWidget* present = presentPart();
    column->addWidget(present);
    column->addStretch();
    keepInSight(present);
    addFooter();
}

void ProblemScreen::addStem(QBoxLayout* column) const {
    // A long one, such as a listing, keeps the ordinary type so that the data stays in sight.
    constexpr qsizetype longStem = 260;
    addTopic(column);
    auto* stem = new ui::MarkedLabel(problem().prompt, problem().prompt.size() < longStem ? "prompt" : "");
    stem->setObjectName("stem");
    column->addWidget(stem);
    // One under another, since the column is narrow.
    for (ui::Figure figure : problem().figures) {
        figure.area = {0, 0, 1, 1};
        QWidget* board = drillFigures({figure}, problem().prompt);
        if (const auto* grid = std::get_if<ui::Grid>(&figure.content)) {
            board->setFixedHeight((4 + 2 * static_cast<int>(grid->rows.size())) * em());
        } else {
            board->setMinimumHeight(14 * em());
            board->setMaximumHeight(26 * em());
        }
        column->addWidget(board, 1);
    }
    column->addStretch();
}

QLabel* ProblemScreen::creditLabel(const study::Answer& answer) {
    if (!answer.verdict) {
        return oneLineLabel(drills::marksText(answer.marks), "note");
    }
    return answer.isRight() ? oneLineLabel(QStringLiteral("✓ %1/%1").arg(answer.marks), "task")
                            : oneLineLabel(QStringLiteral("✗ 0/%1").arg(answer.marks), "wrong");
}

QAbstractButton* ProblemScreen::earlierPart(int index) const {
    const drills::Question& asked = problem().parts[index].question;
    const study::Answer& answer = run().item().answers[index];
    QString outcome = answer.given.isEmpty() ? tr("No answer yet.")
                                             : tr("Your answer: %1").arg(givenAsMarked(asked, answer.given));
    if (asked.expression && !answer.given.isEmpty()) {
        outcome = asked.expression->lead + u' ' + givenAsMarked(asked, answer.given);
    }
    if (answer.verdict && answer.verdict->followsOwnSlip) {
        outcome = tr("Your %1 follows from your earlier answers. The exact answer is %2.")
                      .arg(givenAsMarked(asked, answer.given), asked.answerText());
    } else if (answer.verdict && !answer.isRight()) {
        outcome = answersText(asked, answer);
    }
    const QString label = drills::partLabel(index);
    auto* card =
        new DrillCard("part-" + QString::number(index + 1), label + u' ' + ui::unmarked(outcome), em());
    // Page Up leads there, and Tab should come to the present part.
    card->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout;
    row->setSpacing(em() / 2);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(new ui::MarkedLabel(asked.prompt, "note"));
    words->addWidget(new ui::MarkedLabel(outcome));
    row->addWidget(oneLineLabel(label, "note"), 0, Qt::AlignTop);
    row->addLayout(words, 1);
    row->addWidget(creditLabel(answer), 0, Qt::AlignTop);
    card->column()->addLayout(row);
    return card;
}

QWidget* ProblemScreen::presentPart() {
    auto* present = new QWidget;
    auto* column = new QVBoxLayout(present);
    column->setContentsMargins(0, run().part > 0 ? em() / 2 : 0, 0, 0);
    column->setSpacing(em() / 2);
    auto* head = new QHBoxLayout;
    column->addLayout(head);
    head->addWidget(oneLineLabel(drills::partLabel(run().part), "title"));
    head->addWidget(oneLineLabel(tr("Part %1 of %2").arg(run().part + 1).arg(problem().parts.size()), "note"),
                    1);
    QLabel* credit = creditLabel(run().answer());
    credit->setObjectName("credit");
    head->addWidget(credit);
    auto* prompt = new ui::MarkedLabel(question().prompt, "prompt");
    prompt->setObjectName("prompt");
    column->addWidget(prompt);
    if (!question().figures.empty()) {
        QWidget* board = drillFigures(question().figures, question().prompt);
        board->setFixedHeight((question().figures.size() > 2 ? 22 : 12) * em());
        column->addWidget(board);
    }
    addEntry(column, true);
    for (int index = 0; index < run().answer().hints && !run().answer().verdict; ++index) {
        QBoxLayout* sheet = addDrillSheet(column, em());
        sheet->addWidget(
            ui::plainLabel(tr("Hint %1 of %2").arg(index + 1).arg(part().hints.size()), "heading"));
        auto* hint = new ui::MarkedLabel(part().hints.value(index));
        hint->setObjectName("hint-" + QString::number(index + 1));
        sheet->addWidget(hint);
    }
    addFeedback(column);
    return present;
}

} // namespace sentei::app
