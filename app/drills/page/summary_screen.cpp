#include "app/drills/page/summary_screen.h"

#include "app/drills/homework/result_file.h"
#include "app/drills/page/homework_dialogs.h"
#include "app/drills/page/parts.h"
#include "app/drills/page/run_header.h"
#include "app/drills/page/score_plot.h"
#include "app/drills/study/study.h"
#include "app/labs/catalogue.h"
#include "widgets/controls/control.h"

#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>

#include <algorithm>
#include <numeric>

namespace sentei::app {

SummaryScreen::SummaryScreen(DrillPage& page, study::Study& study, int em) : study_(study) {
    const study::Run& run = *study.run();
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(em * 3 / 4);
    whole->addWidget(new RunHeader(study, em));
    for (const study::Item& item : run.items) {
        // In a homework, what is typed counts only once it has been marked.
        const auto isOpen = [](const study::Answer& answer) {
            return !answer.verdict || answer.given.isEmpty();
        };
        blanks_ << static_cast<int>(run.homework ? std::ranges::count_if(item.answers, isOpen)
                                                 : std::ranges::count_if(item.judge(), std::logical_not()));
    }
    const auto [earned, outOf] = run.marks();
    const QString result = run.hasProblems() ? tr("%1 of %2 marks") : tr("%1 of %2 right");
    QLabel* score =
        ui::plainLabel(run.isExamRunning() ? tr("%1 of %2 answered").arg(blanks_.count(0)).arg(run.size())
                                           : result.arg(earned).arg(outOf),
                       "display");
    score->setObjectName("score");
    whole->addWidget(score);
    const QString advice =
        run.homework
            ? tr("Choose a question to go back to it. Then type your name, and save the result to hand in.")
            : tr("Choose a question to see its worked solution.");
    whole->addWidget(ui::plainLabel(
        run.isExamRunning() ? tr("Choose a question to go back to it. Nothing is marked until you hand in.")
                            : advice,
        "note"));
    auto* sides = new QHBoxLayout;
    sides->setSpacing(em);
    whole->addLayout(sides, 1);
    const bool hasScore = run.mode == study::Run::Mode::Mock && !run.isExamRunning();
    addQuestions(addScrollingColumn(sides, 5, em), hasScore ? 4 : 5, em);
    if (hasScore) {
        sides->addWidget(scorePlot(study.progress().mocks, em), 2, Qt::AlignTop);
    }
    run.homework ? addHomeworkFooter(whole, page) : addFooter(whole);
}

QAbstractButton* SummaryScreen::cardOf(int place, int em) const {
    using Tone = DrillCard::Tone;
    const study::Run& run = *study_.run();
    const study::Item& item = run.items[place];
    const auto parts = static_cast<int>(item.answers.size());
    const auto [earned, outOf] = item.marks();
    const bool isWrong = item.answers.back().verdict && earned < outOf;
    QString state = item.answers.front().given;
    if (blanks_[place] == parts) {
        state = tr("no answer");
    } else if (item.isProblem()) {
        state = run.isExamRunning() ? tr("%1/%2 parts").arg(parts - blanks_[place]).arg(parts)
                                    : QStringLiteral("%1/%2").arg(earned).arg(outOf);
    } else if (!run.isExamRunning()) {
        state = isWrong ? "✗" : "✓";
    }
    const Tone unlessWrong = blanks_[place] == 0 ? Tone::Accent : Tone::Plain;
    const char* kindUnlessWrong = blanks_[place] == 0 ? "task" : "";
    const QString number = QString::number(place + 1);
    auto* card =
        new DrillCard("question-" + number, number + u' ' + state, em, isWrong ? Tone::Warning : unlessWrong);
    auto* line = new QHBoxLayout;
    line->addWidget(oneLineLabel(number, "title"), 1);
    line->addWidget(oneLineLabel(fontMetrics().elidedText(state, Qt::ElideRight, 7 * em),
                                 isWrong ? "wrong" : kindUnlessWrong));
    card->column()->addLayout(line);
    card->column()->addWidget(ui::plainLabel(
        run.isExamRunning() ? drills::marksText(outOf) : labs::labNamed(item.topic()).title, "note"));
    card->column()->addStretch();
    return card;
}

void SummaryScreen::addQuestions(QBoxLayout* column, int perRow, int em) {
    auto* grid = new QGridLayout;
    column->addLayout(grid);
    column->addStretch();
    for (int place = 0; place < study_.run()->size(); ++place) {
        QAbstractButton* card = cardOf(place, em);
        grid->addWidget(card, place / perRow, place % perRow);
        connect(card, &QAbstractButton::clicked, this, [this, place] { study_.goTo(place); });
    }
    for (int place = 0; place < perRow; ++place) {
        grid->setColumnStretch(place, 1);
    }
}

void SummaryScreen::handIn() {
    const int blanks = std::accumulate(blanks_.begin(), blanks_.end(), 0);
    if (blanks == 0) {
        study_.handIn();
        return;
    }
    // It goes with this screen, as when the clock runs out meanwhile.
    auto* box = new QMessageBox(QMessageBox::Question, tr("Mock exam"),
                                tr("Number of blank or unreadable answers: %1. Hand in anyway?").arg(blanks),
                                QMessageBox::Yes | QMessageBox::No, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::No);
    connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, &study_, &study::Study::handIn,
            Qt::QueuedConnection);
    box->open();
}

void SummaryScreen::addHomeworkFooter(QBoxLayout* column, DrillPage& page) {
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    auto* name = new QLineEdit(study_.run()->student);
    name->setObjectName("student");
    name->setMaxLength(homework::Result::longestName);
    name->setAccessibleName(tr("Your name"));
    name->setPlaceholderText(tr("Your name"));
    row->addWidget(name, 1);
    setFocusProxy(name);
    QAbstractButton* save = addDrillButton(row, "save-result", tr("Save the result…"), "main");
    setDrillKeys(save, enterKey);
    save->setEnabled(!name->text().trimmed().isEmpty());
    connect(name, &QLineEdit::textChanged, this, [this, save](const QString& text) {
        study_.setStudent(text);
        save->setEnabled(!text.trimmed().isEmpty());
    });
    connect(save, &QAbstractButton::clicked, this,
            [&page, name] { HomeworkDialogs::askToSaveResult(page, name->text().trimmed()); });
    row->addStretch(1);
    connect(addDrillButton(row, "start-again", tr("Start again")), &QAbstractButton::clicked, &study_,
            [&study = study_] {
                if (QMessageBox::question(QApplication::activeWindow(), tr("Start again"),
                                          tr("Erase your name and your answers to this homework?")) ==
                    QMessageBox::Yes) {
                    study.restartHomework();
                }
            });
    connect(addDrillButton(row, "leave", tr("Close the homework")), &QAbstractButton::clicked, &study_,
            &study::Study::leave);
}

void SummaryScreen::addFooter(QBoxLayout* column) {
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    if (study_.run()->isExamRunning()) {
        connect(addDrillButton(row, "leave", tr("Abandon the exam")), &QAbstractButton::clicked, &study_,
                [&study = study_] {
                    // The clock may run out while this waits, and then there is a result to keep.
                    if (QMessageBox::question(
                            QApplication::activeWindow(), tr("Abandon the exam"),
                            tr("Leave the mock exam? Its answers are stored only when it is handed in.")) ==
                            QMessageBox::Yes &&
                        study.run()->isExamRunning()) {
                        study.leave();
                    }
                });
        row->addStretch();
        // Not on Enter, which has just been pressed thirty times.
        QAbstractButton* submit = addDrillButton(row, "hand-in", tr("Hand in (H)"), "main");
        setDrillKeys(submit, "H");
        connect(submit, &QAbstractButton::clicked, this, &SummaryScreen::handIn);
        return;
    }
    row->addStretch();
    // A mock exam's clock may end it just as Enter is pressed, and its marks must not vanish unseen.
    const bool isMock = study_.run()->mode == study::Run::Mode::Mock;
    QAbstractButton* done =
        addDrillButton(row, "leave", isMock ? tr("Finish (F)") : tr("Finish (Enter)"), "main");
    setDrillKeys(done, isMock ? QChar(u'F') : enterKey);
    connect(done, &QAbstractButton::clicked, &study_, &study::Study::leave);
}

} // namespace sentei::app
