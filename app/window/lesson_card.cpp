#include "app/window/lesson_card.h"

#include "app/drills/page/parts.h"
#include "app/workspace/lesson_player.h"
#include "widgets/controls/control.h"
#include "widgets/frame/formula_label.h"
#include "widgets/frame/marked_label.h"
#include "widgets/model/marked_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>

namespace sentei::app {
namespace {

using Part = LessonPlayer::Part;
using Phase = LessonPlayer::Phase;

void addParagraph(QBoxLayout* column, const QString& text, const char* kind = "") {
    if (!text.isEmpty()) {
        column->addWidget(new ui::MarkedLabel(text, kind));
    }
}

QBoxLayout* tightColumn(QWidget* widget) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(8);
    return column;
}

/// An empty column that the button unfolds and folds.
QBoxLayout* addFolded(QBoxLayout* column, QAbstractButton* button) {
    auto* folded = new QWidget;
    column->addWidget(folded);
    folded->hide();
    QObject::connect(button, &QAbstractButton::clicked, folded, [folded, button] {
        const bool opens = folded->isHidden();
        folded->setVisible(opens);
        button->setText(button->text().replace(opens ? u'▸' : u'▾', opens ? u'▾' : u'▸'));
    });
    return tightColumn(folded);
}

} // namespace

LessonCard::LessonCard(LessonPlayer& player)
    : player_(player), foot_(new QWidget), place_(ui::plainLabel({}, "note")) {
    setObjectName("lesson");
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    row->addWidget(place_, 1);
    back_ = addDrillButton(row, "lesson-back", tr("‹ Back"), "roomy");
    next_ = addDrillButton(row, "lesson-next", {}, "roomy");
    QAbstractButton* leave = addDrillButton(row, "lesson-leave", tr("Leave"), "roomy");
    tightColumn(this)->addLayout(row);
    tightColumn(foot_);
    connect(back_, &QAbstractButton::clicked, this, [this] { player_.goTo(player_.index() - 1); });
    connect(next_, &QAbstractButton::clicked, this, [this] { player_.goTo(player_.index() + 1); });
    connect(leave, &QAbstractButton::clicked, &player, &LessonPlayer::stop);
    connect(&player, &LessonPlayer::stepChanged, this, &LessonCard::showStep);
    connect(&player, &LessonPlayer::phaseChanged, this, &LessonCard::showStep);
}

QBoxLayout* LessonCard::renew(QWidget* part) {
    if (auto* old = part->findChild<QWidget*>("body", Qt::FindDirectChildrenOnly)) {
        if (old->isAncestorOf(QApplication::focusWidget())) {
            next_->setFocus();
        }
        // Not deleted at once: one of its buttons may be what led here.
        old->setObjectName(QString());
        old->hide();
        old->deleteLater();
    }
    auto* body = new QWidget;
    body->setObjectName("body");
    part->layout()->addWidget(body);
    return tightColumn(body);
}

void LessonCard::showStep() {
    QBoxLayout* head = renew(this);
    QBoxLayout* foot = renew(foot_);
    setVisible(player_.isActive());
    foot_->setVisible(player_.isActive());
    if (!player_.isActive()) {
        return;
    }
    const LessonStep& step = player_.step();
    place_->setText(placeText());
    back_->setEnabled(player_.index() > 0);
    next_->setText(player_.index() + 1 < player_.pageCount() ? tr("Next ›") : tr("Finish ›"));
    addTitles(head);
    if (player_.phase() == Phase::Loading) {
        return;
    }
    addParagraph(head, player_.atStart(step.text));
    if (player_.part() == Part::Recap) {
        for (const LocalText& point : player_.lesson().recap) {
            auto* row = new QHBoxLayout;
            row->addWidget(oneLineLabel(QStringLiteral("•")), 0, Qt::AlignTop);
            row->addWidget(new ui::MarkedLabel(player_.atStart(point)), 1);
            head->addLayout(row);
        }
    }
    if (player_.phase() == Phase::Predicting) {
        addPrediction(head);
        return;
    }
    if (step.task) {
        addParagraph(head, player_.atStart(step.task->text), "task");
    } else if (player_.part() == Part::Question) {
        addParagraph(head, player_.atStart(step.prediction->question));
    }
    player_.phase() == Phase::Working ? addHelp(foot) : addExplanation(foot);
}

QString LessonCard::placeText() const {
    const auto questions = std::ssize(player_.lesson().questions);
    if (player_.part() == Part::Question) {
        return tr("Question %1 of %2")
            .arg(player_.index() + 1 + questions - player_.pageCount())
            .arg(questions);
    }
    return player_.part() == Part::Step
               ? tr("Step %1 of %2").arg(player_.index() + 1).arg(player_.lesson().steps.size())
               : QString();
}

void LessonCard::addTitles(QBoxLayout* column) {
    // Titles name what is to be learnt, so they would answer the question.
    if (player_.step().prediction && player_.phase() <= Phase::Predicting) {
        addParagraph(column, player_.part() == Part::Step ? tr("Predict first") : tr("Check yourself"),
                     "title");
        return;
    }
    addParagraph(column, player_.lesson().title.text(), "heading");
    const QString closing = player_.part() == Part::Recap ? tr("Recap") : tr("Check yourself");
    addParagraph(column, player_.part() == Part::Step ? player_.step().title.text() : closing, "title");
}

void LessonCard::addPrediction(QBoxLayout* column) {
    const MultipleChoice& prediction = *player_.step().prediction;
    addParagraph(column, player_.atStart(prediction.question), "task");
    for (int choice = 0; choice < std::ssize(prediction.choices); ++choice) {
        const QString text = player_.atStart(prediction.choices[choice]);
        const QString number = QString::number(choice + 1);
        auto* card = new DrillCard("choice", ui::unmarked(text), std::max(font().pixelSize(), 1));
        auto* row = new QHBoxLayout;
        row->setSpacing(std::max(font().pixelSize(), 1) * 3 / 4);
        row->addWidget(oneLineLabel(u'(' + number + u')', "note"));
        row->addWidget(new ui::MarkedLabel(text), 1);
        card->column()->addLayout(row);
        card->setShortcut(QKeySequence(number));
        column->addWidget(card);
        connect(card, &QAbstractButton::clicked, this, [this, card, choice] {
            // A shortcut clicks a moment after its key, when the step may be over.
            if (card->isVisibleTo(this)) {
                player_.predict(choice);
            }
        });
    }
}

void LessonCard::addHelp(QBoxLayout* column) {
    const QString hint = player_.atStart(player_.step().task->hint);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    if (!hint.isEmpty()) {
        addParagraph(addFolded(column, addDrillButton(row, "hint", tr("Hint"), "roomy")), hint);
    }
    connect(addDrillButton(row, "solve", tr("Do it for me"), "roomy"), &QAbstractButton::clicked, &player_,
            &LessonPlayer::solve);
    row->addStretch();
}

void LessonCard::addPassage(QBoxLayout* column, const Passage& passage) {
    if (const QString text = player_.atEnd(passage.text); !text.isEmpty()) {
        auto* label = new ui::MarkedLabel(text);
        if (const auto runs = ui::runsOf(text);
            runs.size() == 1 && runs[0].kind == ui::TextRun::Kind::Maths) {
            label->setContentsMargins(2 * fontMetrics().height(), 0, 0, 0);
        }
        column->addWidget(label);
        connect(&player_, &LessonPlayer::endChanged, label,
                [this, label, words = passage.text] { label->setMarkedText(player_.atEnd(words)); });
    }
    if (!passage.formula.isEmpty()) {
        column->addWidget(new ui::FormulaLabel(passage.formula));
    }
}

void LessonCard::addMovedOnNote(QBoxLayout* column) {
    auto* note = new QWidget;
    note->setObjectName("moved-on");
    column->addWidget(note);
    QBoxLayout* lines = tightColumn(note);
    addParagraph(lines, tr("The figures have changed since. What follows describes them as they were."),
                 "note");
    connect(addDrillButton(lines, "lesson-return", tr("Show them as they were"), "link"),
            &QAbstractButton::clicked, &player_, &LessonPlayer::returnToEnd);
    note->setVisible(player_.hasMovedOn());
    connect(&player_, &LessonPlayer::endChanged, note,
            [this, note] { note->setVisible(player_.hasMovedOn()); });
}

QString LessonCard::verdict() const {
    const std::optional<MultipleChoice>& asked = player_.step().prediction;
    if (!asked) {
        return {};
    }
    const QString answer = player_.atStart(asked->choices[asked->answer]);
    if (!player_.guess()) {
        return tr("The answer: %1").arg(answer);
    }
    const bool isRight = player_.guess() == asked->answer;
    if (player_.part() == Part::Question) {
        return (isRight ? tr("✓ Right: %1") : tr("Not quite. The answer: %1")).arg(answer);
    }
    return (isRight ? tr("You predicted right: %1") : tr("Not as you predicted. The answer: %1")).arg(answer);
}

void LessonCard::addDrillsLink(QBoxLayout* column) {
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    connect(addDrillButton(row, "lesson-drills", tr("Drill this topic ›"), "roomy"),
            &QAbstractButton::clicked, this, [this, lab = player_.lesson().lab] { emit drillsAsked(lab); });
    row->addStretch();
}

void LessonCard::addExplanation(QBoxLayout* column) {
    const LessonStep& step = player_.step();
    addParagraph(column, ((step.task ? tr("✓ Done.") : QString()) + u' ' + verdict()).trimmed(), "task");
    addMovedOnNote(column);
    addPassage(column, step.explanation);
    if (step.derivation) {
        QBoxLayout* lines = addFolded(
            column,
            addDrillButton(column, "derivation",
                           tr("▸ In detail: %1").arg(ui::unmarked(step.derivation->title.text())), "link"));
        for (const Passage& line : step.derivation->lines) {
            addPassage(lines, line);
        }
    }
    if (player_.index() + 1 == player_.pageCount()) {
        addDrillsLink(column);
    }
}

} // namespace sentei::app
