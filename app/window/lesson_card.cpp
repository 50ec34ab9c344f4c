#include "app/window/lesson_card.h"

#include "app/drills/page/parts.h"
#include "app/workspace/lesson_player.h"
#include "widgets/controls/control.h"
#include "widgets/frame/formula_label.h"
#include "widgets/model/marked_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>

namespace sentei::app {
namespace {

void addParagraph(QBoxLayout* column, const QString& text, const char* kind = "") {
    if (!text.isEmpty()) {
        column->addWidget(ui::plainLabel(ui::unmarked(text), kind));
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
    QObject::connect(button, &QAbstractButton::clicked, folded,
                     [folded] { folded->setVisible(folded->isHidden()); });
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
    using Phase = LessonPlayer::Phase;
    QBoxLayout* head = renew(this);
    QBoxLayout* foot = renew(foot_);
    setVisible(player_.isActive());
    foot_->setVisible(player_.isActive());
    if (!player_.isActive()) {
        return;
    }
    const LessonStep& step = player_.step();
    const auto count = std::ssize(player_.lesson().steps);
    place_->setText(tr("Step %1 of %2").arg(player_.index() + 1).arg(count));
    back_->setEnabled(player_.index() > 0);
    next_->setText(player_.index() + 1 < count ? tr("Next ›") : tr("Finish ›"));
    addParagraph(head, player_.lesson().title.text(), "heading");
    addParagraph(head, step.title.text(), "title");
    if (player_.phase() == Phase::Loading) {
        return;
    }
    addParagraph(head, player_.atStart(step.text));
    if (player_.phase() == Phase::Predicting) {
        addPrediction(head);
        return;
    }
    if (step.task) {
        addParagraph(head, player_.atStart(step.task->text), "task");
    }
    player_.phase() == Phase::Working ? addHelp(foot) : addExplanation(foot);
}

void LessonCard::addPrediction(QBoxLayout* column) {
    const MultipleChoice& prediction = *player_.step().prediction;
    addParagraph(column, player_.atStart(prediction.question), "task");
    for (int choice = 0; choice < std::ssize(prediction.choices); ++choice) {
        const QString text = ui::unmarked(player_.atStart(prediction.choices[choice]));
        const QString number = QString::number(choice + 1);
        auto* card = new DrillCard("choice", text, std::max(font().pixelSize(), 1));
        card->column()->addWidget(ui::plainLabel(number + "   " + text));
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
        QLabel* label = ui::plainLabel(ui::unmarked(text));
        column->addWidget(label);
        connect(&player_, &LessonPlayer::endChanged, label,
                [this, label, words = passage.text] { label->setText(ui::unmarked(player_.atEnd(words))); });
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

void LessonCard::addExplanation(QBoxLayout* column) {
    const LessonStep& step = player_.step();
    QStringList verdict;
    if (step.task) {
        verdict << tr("✓ Done.");
    }
    if (step.prediction) {
        const QString answer = player_.atStart(step.prediction->choices[step.prediction->answer]);
        if (!player_.guess()) {
            verdict << tr("The answer: %1").arg(answer);
        } else {
            verdict << (player_.guess() == step.prediction->answer
                            ? tr("You predicted right: %1")
                            : tr("Not as you predicted. The answer: %1"))
                           .arg(answer);
        }
    }
    addParagraph(column, verdict.join(u' '), "task");
    addMovedOnNote(column);
    addPassage(column, step.explanation);
    if (step.derivation) {
        QBoxLayout* lines = addFolded(
            column,
            addDrillButton(column, "derivation",
                           tr("▸ Derivation: %1").arg(ui::unmarked(step.derivation->title.text())), "link"));
        for (const Passage& line : step.derivation->lines) {
            addPassage(lines, line);
        }
    }
}

} // namespace sentei::app
