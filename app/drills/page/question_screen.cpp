#include "app/drills/page/question_screen.h"

#include "app/drills/page/drill_page.h"
#include "app/drills/page/parts.h"
#include "app/drills/page/run_header.h"
#include "app/drills/pools.h"
#include "app/drills/study/study.h"
#include "app/labs/catalogue.h"
#include "widgets/controls/control.h"
#include "widgets/frame/figure_board.h"
#include "widgets/frame/marked_label.h"
#include "widgets/model/marked_text.h"
#include "widgets/model/number_text.h"

#include <QLineEdit>

namespace sentei::app {

QuestionScreen::QuestionScreen(DrillPage& page, study::Study& study, int em)
    : page_(page), study_(study), em_(em), item_(study.run()->items[study.run()->place]),
      question_(item_.question()) {
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(em * 3 / 4);
    whole->addWidget(new RunHeader(study, em));
    auto* sides = new QHBoxLayout;
    sides->setSpacing(em);
    whole->addLayout(sides, 1);

    const bool hasFigures = !question_.figures.empty();
    QBoxLayout* column = addScrollingColumn(sides, hasFigures ? 4 : 7, em);
    column->addWidget(ui::plainLabel(labs::labNamed(question_.topic).title, "heading"));
    auto* prompt = new ui::MarkedLabel(question_.prompt, question_.figures.size() > 1 ? "" : "prompt");
    prompt->setObjectName("prompt");
    column->addWidget(prompt);
    column->addSpacing(em / 2);
    if (!question_.choices.empty()) {
        addChoices(column);
    } else if (!item_.verdict) {
        addNumberField(column);
    }

    QBoxLayout* feedback = column;
    if (hasFigures) {
        auto* board = new ui::FigureBoard;
        sides->addWidget(board, question_.figures.size() > 1 ? 7 : 4);
        board->setFigures(question_.figures);
        board->setDescription(ui::unmarked(question_.prompt));
    } else {
        feedback = addScrollingColumn(sides, 5, em);
    }
    if (item_.verdict) {
        addFeedback(addDrillSheet(feedback, em), *item_.verdict);
    }
    column->addStretch();
    feedback->addStretch();
    addFooter(whole);
}

void QuestionScreen::addChoices(QBoxLayout* column) {
    // Beside figures, the feedback takes the room of the choices that no longer matter.
    const bool isShort = item_.verdict && !question_.figures.empty();
    for (int choice = 0; choice < std::ssize(question_.choices); ++choice) {
        if (!isShort || choice == question_.rightChoice() || drills::choiceLetter(choice) == item_.given) {
            addChoice(column, choice);
        }
    }
    if (!item_.verdict) {
        column->addWidget(ui::plainLabel(tr("Press 1 to 4, or A to D."), "note"));
    }
}

void QuestionScreen::addChoice(QBoxLayout* column, int choice) {
    using Tone = DrillCard::Tone;
    const QString letter = drills::choiceLetter(choice);
    const QString& text = question_.choices[choice].text;
    const bool isRight = item_.verdict && choice == question_.rightChoice();
    const bool isWrong = item_.verdict && !isRight && letter == item_.given;
    const Tone unlessWrong = isRight || letter == item_.given ? Tone::Accent : Tone::Plain;
    auto* card =
        new DrillCard("choice-" + letter, ui::unmarked(text), em_, isWrong ? Tone::Warning : unlessWrong);
    auto* row = new QHBoxLayout;
    row->setSpacing(em_ * 3 / 4);
    row->setContentsMargins(0, em_ / 4, 0, em_ / 4);
    row->addWidget(oneLineLabel(letter, isWrong ? "wrong" : "task"));
    row->addWidget(new ui::MarkedLabel(text, question_.figures.empty() ? "prompt" : ""), 1);
    if (isRight || isWrong) {
        row->addWidget(isRight ? oneLineLabel("✓", "task") : oneLineLabel("✗", "wrong"));
    }
    card->column()->addLayout(row);
    column->addWidget(card);
    if (item_.verdict) {
        card->setFocusPolicy(Qt::NoFocus);
        card->setAttribute(Qt::WA_TransparentForMouseEvents);
    } else {
        setDrillKeys(card, letter + QString::number(choice + 1));
        connect(card, &QAbstractButton::clicked, this, [this, letter] { study_.answer(letter); });
    }
}

void QuestionScreen::addNumberField(QBoxLayout* column) {
    auto* field = new QLineEdit(item_.given);
    field->setObjectName("answer");
    field->setAccessibleName(tr("Your answer"));
    field->setPlaceholderText(tr("Your answer"));
    field->setMaximumWidth(14 * em_);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(field, 1);
    QAbstractButton* submit = addDrillButton(row, "submit", tr("Answer (Enter)"), "main");
    row->addStretch();
    column->addWidget(
        ui::plainLabel(tr("An answer within ±%1 is right. Type a decimal, a fraction or a percentage.")
                           .arg(ui::numberText(question_.tolerance)),
                       "note"));
    QLabel* unreadable = ui::plainLabel({}, "error");
    unreadable->setObjectName("unreadable");
    column->addWidget(unreadable);
    setFocusProxy(field);
    setDrillKeys(submit, enterKey);
    connect(field, &QLineEdit::textChanged, &study_, &study::Study::setDraft);
    connect(field, &QLineEdit::textChanged, unreadable, &QLabel::clear);
    connect(submit, &QAbstractButton::clicked, this, [this, field, unreadable] {
        if (field->text().isEmpty() && study_.run()->isExamRunning()) {
            study_.goTo(study_.run()->place + 1);
        } else if (!study_.answer(field->text())) {
            unreadable->setText(
                tr("That cannot be read as a number. Try a form such as 0.375, 3/8 or 37.5%."));
            field->setFocus();
            field->selectAll();
        }
    });
}

void QuestionScreen::addFeedback(QBoxLayout* column, const drills::Verdict& verdict) {
    const QString ifWrong = item_.given.isEmpty() ? tr("✗ Not answered") : tr("✗ Not right");
    QLabel* headline =
        ui::plainLabel(verdict.isRight ? tr("✓ Right") : ifWrong, verdict.isRight ? "task" : "wrong");
    headline->setObjectName("verdict");
    column->addWidget(headline);
    if (question_.choices.empty()) {
        column->addWidget(ui::plainLabel(
            item_.given.isEmpty()
                ? tr("The answer is %1.").arg(question_.answerText())
                : tr("You typed %1. The answer is %2.").arg(item_.given, question_.answerText())));
    }
    if (const drills::Mistake* mistake = drills::mistakeNamed(verdict.mistake)) {
        auto* name = new ui::MarkedLabel(mistake->name.text(), "heading");
        name->setObjectName("mistake");
        column->addWidget(name);
        column->addWidget(new ui::MarkedLabel(mistake->why.text()));
    }
    column->addSpacing(em_ / 3);
    column->addWidget(ui::plainLabel(tr("Worked solution"), "heading"));
    column->addWidget(new ui::MarkedLabel(question_.solution));
}

void QuestionScreen::addFooter(QBoxLayout* column) {
    const study::Run& run = *study_.run();
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    if (run.place > 0) {
        QAbstractButton* previous = addDrillButton(row, "previous", tr("‹ Previous (Page Up)"));
        setDrillKeys(previous, "P");
        previous->setShortcut(Qt::Key_PageUp);
        connect(previous, &QAbstractButton::clicked, this,
                [this, place = run.place] { study_.goTo(place - 1); });
    }
    row->addStretch();
    if (item_.verdict) {
        const drills::Mistake* mistake = drills::mistakeNamed(item_.verdict->mistake);
        QAbstractButton* lesson = addDrillButton(row, "open-lesson", tr("Lesson (L)"));
        setDrillKeys(lesson, "L");
        connect(lesson, &QAbstractButton::clicked, this,
                [this, lab = mistake != nullptr ? mistake->lab : question_.topic] {
                    emit page_.lessonAsked(lab);
                });
        QAbstractButton* showMe = addDrillButton(row, "show-me", tr("Show me (S)"));
        setDrillKeys(showMe, "S");
        connect(showMe, &QAbstractButton::clicked, this,
                [this] { emit page_.showMeAsked(drills::sceneOf(question_)); });
    }
    QAbstractButton* next =
        addDrillButton(row, "next", tr("Next (Enter) ›"), item_.verdict ? "main" : "drill");
    // There all along, so that the figures keep their size when the verdict comes.
    next->setEnabled(item_.verdict || run.isExamRunning());
    setDrillKeys(next, enterKey);
    connect(next, &QAbstractButton::clicked, this, [this, place = run.place] { study_.goTo(place + 1); });
}

} // namespace sentei::app
