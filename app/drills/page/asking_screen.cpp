#include "app/drills/page/asking_screen.h"

#include "app/drills/page/drill_page.h"
#include "app/drills/page/expression_entry.h"
#include "app/drills/page/parts.h"
#include "app/drills/page/run_header.h"
#include "app/drills/pools.h"
#include "app/drills/study/study.h"
#include "app/labs/catalogue.h"
#include "widgets/controls/control.h"
#include "widgets/frame/marked_label.h"
#include "widgets/model/marked_text.h"
#include "widgets/model/number_text.h"

#include <QLineEdit>

#include <algorithm>

namespace sentei::app {

AskingScreen::AskingScreen(DrillPage& page, study::Study& study, int em)
    : page_(page), study_(study), em_(em), run_(*study.run()), problem_(run_.item().problem()),
      sides_(new QHBoxLayout) {
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(em * 3 / 4);
    whole->addWidget(new RunHeader(study, em));
    sides_->setSpacing(em);
    whole->addLayout(sides_, 1);
}

QString AskingScreen::answersText(const drills::Question& question, const study::Answer& answer) {
    if (question.form == drills::Form::FalseStatement) {
        return tr("The false statement: %1").arg(question.answerText());
    }
    if (answer.given.isEmpty() || !question.choices.empty()) {
        return question.choices.empty() ? tr("The answer is %1.").arg(question.answerText())
                                        : tr("Answer: %1").arg(question.answerText());
    }
    return tr("You typed %1. The answer is %2.")
        .arg(givenAsMarked(question, answer.given), question.answerText());
}

void AskingScreen::addTopic(QBoxLayout* column) const {
    if (!run_.isExamRunning()) {
        QLabel* topic = ui::plainLabel(labs::labNamed(problem_.topic).title, "heading");
        topic->setObjectName("topic");
        column->addWidget(topic);
    }
}

void AskingScreen::addEntry(QBoxLayout* column, bool isTight) {
    const study::Answer& answer = run_.answer();
    // The feedback may need the room of the choices that no longer matter.
    for (int choice = 0; choice < std::ssize(question().choices); ++choice) {
        if (!isTight || !answer.verdict || choice == question().rightChoice() ||
            drills::choiceLetter(choice) == answer.given) {
            addChoice(column, choice, isTight);
        }
    }
    if (answer.verdict) {
        return;
    }
    if (question().expression) {
        addExpressionField(column);
    } else if (question().choices.empty()) {
        addNumberField(column);
    } else {
        column->addWidget(ui::plainLabel(tr("Press 1 to 4, or A to D."), "note"));
    }
}

void AskingScreen::addChoice(QBoxLayout* column, int choice, bool isTight) {
    using Tone = DrillCard::Tone;
    const study::Answer& answer = run_.answer();
    const QString letter = drills::choiceLetter(choice);
    const QString& text = question().choices[choice].text;
    const bool isGiven = letter == answer.given;
    const bool isRight = answer.verdict && choice == question().rightChoice();
    const bool isWrong = answer.verdict && isGiven && !answer.isRight();
    const Tone unlessWrong = isRight || isGiven ? Tone::Accent : Tone::Plain;
    auto* card =
        new DrillCard("choice-" + letter, ui::unmarked(text), em_, isWrong ? Tone::Warning : unlessWrong);
    auto* row = new QHBoxLayout;
    row->setSpacing(em_ * 3 / 4);
    row->setContentsMargins(0, em_ / 4, 0, em_ / 4);
    row->addWidget(oneLineLabel(letter, isWrong ? "wrong" : "task"));
    row->addWidget(new ui::MarkedLabel(text, isTight ? "" : "prompt"), 1);
    if (isRight || isWrong) {
        row->addWidget(isRight ? oneLineLabel("✓", "task") : oneLineLabel("✗", "wrong"));
    }
    card->column()->addLayout(row);
    column->addWidget(card);
    if (answer.verdict) {
        card->setInert();
    } else {
        setDrillKeys(card, letter + QString::number(choice + 1));
        connect(card, &QAbstractButton::clicked, this, [this, letter] { study_.answer(letter); });
    }
}

void AskingScreen::addNumberField(QBoxLayout* column) {
    auto* field = new QLineEdit(run_.answer().given);
    field->setObjectName("answer");
    field->setAccessibleName(tr("Your answer"));
    field->setPlaceholderText(tr("Your answer"));
    field->setMaximumWidth(14 * em_);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(field, 1);
    // A tolerance would give away the answer's size.
    column->addWidget(ui::plainLabel(
        run_.isExamRunning()
            ? tr("If you round, keep at least three significant digits. Type a decimal, a fraction or a percentage.")
            : tr("An answer within ±%1 is right. Type a decimal, a fraction or a percentage.")
                  .arg(ui::numberText(question().tolerance)),
        "note"));
    QLabel* unreadable = ui::plainLabel({}, "error");
    unreadable->setObjectName("unreadable");
    column->addWidget(unreadable);
    connect(field, &QLineEdit::textChanged, unreadable, &QLabel::clear);
    submitFrom(field, row, [field, unreadable] {
        unreadable->setText(tr("That cannot be read as a number. Try a form such as 0.375, 3/8 or 37.5%."));
        field->selectAll();
    });
    row->addStretch();
}

void AskingScreen::addExpressionField(QBoxLayout* column) {
    auto* entry = new ExpressionEntry(question().expression, run_.answer().given, em_);
    column->addWidget(entry);
    submitFrom(entry->field(), entry->fieldRow(), [entry] { entry->askAgain(); });
}

void AskingScreen::submitFrom(QLineEdit* field, QBoxLayout* row, const std::function<void()>& refuse) {
    QAbstractButton* submit = addDrillButton(row, "submit", tr("Answer (Enter)"), "main");
    setFocusProxy(field);
    setDrillKeys(submit, enterKey);
    connect(field, &QLineEdit::textChanged, &study_, &study::Study::setDraft);
    connect(submit, &QAbstractButton::clicked, this, [this, field, refuse] {
        if (field->text().isEmpty() && run_.isExamRunning()) {
            study_.goOn();
        } else if (!study_.answer(field->text())) {
            field->setFocus();
            refuse();
        }
    });
}

void AskingScreen::addFeedback(QBoxLayout* column) const {
    const study::Answer& answer = run_.answer();
    if (!answer.verdict) {
        return;
    }
    const drills::Verdict& verdict = *answer.verdict;
    QBoxLayout* sheet = addDrillSheet(column, em_);
    const auto add = [sheet](const QString& name, const QString& marked, const char* kind = "") {
        auto* label = new ui::MarkedLabel(marked, kind);
        label->setObjectName(name);
        sheet->addWidget(label);
    };
    const QString ifWrong = answer.given.isEmpty() ? tr("✗ Not answered") : tr("✗ Not right");
    const QString ifRight =
        verdict.followsOwnSlip ? tr("✓ Right, given your earlier answers") : tr("✓ Right");
    add("verdict", verdict.isRight ? ifRight : ifWrong, verdict.isRight ? "task" : "wrong");
    if (verdict.followsOwnSlip) {
        add("follows",
            tr("Your %1 follows from your own earlier answers, so it earns the marks. From the exact ones, the answer is %2.")
                .arg(givenAsMarked(question(), answer.given), question().answerText()));
    } else if (question().choices.empty()) {
        add("answers", answersText(question(), answer));
    }
    if (!verdict.remark.isEmpty()) {
        add("remark", verdict.remark);
    }
    if (const drills::Mistake* mistake = drills::mistakeNamed(verdict.mistake)) {
        add("mistake", mistake->name.text(), "heading");
        add("why", mistake->why.text());
    }
    sheet->addSpacing(em_ / 3);
    sheet->addWidget(ui::plainLabel(tr("Worked solution"), "heading"));
    add("solution", question().solution);
}

void AskingScreen::addFooter() {
    const std::optional<drills::Verdict>& verdict = run_.answer().verdict;
    auto* row = new QHBoxLayout;
    static_cast<QBoxLayout*>(layout())->addLayout(row);
    if (run_.place > 0 || run_.part > 0) {
        QAbstractButton* previous = addDrillButton(row, "previous", tr("‹ Previous (Page Up)"));
        setDrillKeys(previous, "P");
        previous->setShortcut(Qt::Key_PageUp);
        connect(previous, &QAbstractButton::clicked, &study_, &study::Study::goBack);
    }
    row->addStretch();
    if (verdict) {
        addWaysToLearn(row, *verdict);
    } else if (!run_.isExamRunning()) {
        addHelp(row);
    }
    QAbstractButton* next = addDrillButton(row, "next", tr("Next (Enter) ›"), verdict ? "main" : "drill");
    // There all along, so that the figures keep their size when the verdict comes.
    next->setEnabled(verdict || run_.isExamRunning());
    setDrillKeys(next, enterKey);
    connect(next, &QAbstractButton::clicked, &study_, &study::Study::goOn);
}

void AskingScreen::addHelp(QBoxLayout* row) {
    // Function keys, since any letter may belong to an answer.
    if (!part().hints.isEmpty()) {
        QAbstractButton* hint = addDrillButton(row, "hint", tr("Hint (F2)"));
        hint->setShortcut(Qt::Key_F2);
        hint->setEnabled(run_.answer().hints < part().hints.size());
        connect(hint, &QAbstractButton::clicked, &study_, &study::Study::showHint);
    }
    QAbstractButton* giveUp = addDrillButton(row, "give-up", tr("I don’t know (F4)"));
    giveUp->setShortcut(Qt::Key_F4);
    connect(giveUp, &QAbstractButton::clicked, &study_, &study::Study::giveUp);
}

void AskingScreen::addWaysToLearn(QBoxLayout* row, const drills::Verdict& verdict) {
    const drills::Mistake* mistake = drills::mistakeNamed(verdict.mistake);
    QAbstractButton* lesson = addDrillButton(row, "open-lesson", tr("Lesson (L)"));
    setDrillKeys(lesson, "L");
    connect(
        lesson, &QAbstractButton::clicked, this,
        [this, lab = mistake != nullptr ? mistake->lab : problem_.topic] { emit page_.lessonAsked(lab); });
    QAbstractButton* showMe = addDrillButton(row, "show-me", tr("Show me (S)"));
    setDrillKeys(showMe, "S");
    // A problem's parts share one picture, which would answer the later ones.
    if (!std::ranges::all_of(run_.item().answers,
                             [](const auto& each) { return each.verdict.has_value(); })) {
        showMe->setEnabled(false);
        showMe->setToolTip(tr("Answer every part first, since the picture shows them all."));
    }
    connect(showMe, &QAbstractButton::clicked, this,
            [this] { emit page_.showMeAsked(drills::sceneOf(question())); });
}

} // namespace sentei::app
