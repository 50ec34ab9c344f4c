#include "app/drills/page/home_screen.h"

#include "app/common/language.h"
#include "app/drills/page/drill_page.h"
#include "app/drills/page/homework_dialogs.h"
#include "app/drills/page/parts.h"
#include "app/drills/pools.h"
#include "app/drills/study/study.h"
#include "app/labs/catalogue.h"
#include "widgets/controls/control.h"
#include "widgets/frame/marked_label.h"
#include "widgets/model/marked_text.h"

#include <QCalendarWidget>
#include <QFileDialog>
#include <QMenu>

#include <algorithm>
#include <cmath>

namespace sentei::app {

using study::Run;

HomeScreen::HomeScreen(DrillPage& page, study::Study& study, int em)
    : page_(page), study_(study), em_(em), progress_(study.progress()) {
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    QBoxLayout* column = addScrollingColumn(whole, 1, em);
    column->setSpacing(em * 3 / 4);
    addHeader(column);
    addModes(column);
    auto* lower = new QHBoxLayout;
    column->addLayout(lower, 1);
    auto* topics = new QVBoxLayout;
    auto* side = new QVBoxLayout;
    lower->addLayout(topics, 2);
    lower->addLayout(side, 1);
    addTopics(topics);
    addSchedule(addDrillSheet(side, em));
    addMistakes(addDrillSheet(side, em));
    side->setStretch(1, 1);
}

void HomeScreen::addHeader(QBoxLayout* column) {
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(oneLineLabel(tr("Exam drills"), "display"), 1);
    QAbstractButton* homework = addDrillButton(row, "homework", tr("Homework…"));
    connect(homework, &QAbstractButton::clicked, this, [this, homework] { offerHomework(*homework); });
    connect(addDrillButton(row, "worksheet", tr("Make a worksheet…")), &QAbstractButton::clicked, &page_,
            &DrillPage::worksheetAsked);
    connect(addDrillButton(row, "export-history", tr("Export history…")), &QAbstractButton::clicked, this,
            [this] { askForFile(true); });
    connect(addDrillButton(row, "import-history", tr("Import history…")), &QAbstractButton::clicked, this,
            [this] { askForFile(false); });
}

void HomeScreen::offerHomework(const QWidget& button) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Do a homework…"), this, [this] { HomeworkDialogs::askToOpen(page_); });
    menu->addSeparator();
    menu->addAction(tr("Mark a class’s result files…"), this,
                    [this] { HomeworkDialogs::askToReport(page_, false); });
    menu->addAction(tr("Mark a folder of results…"), this,
                    [this] { HomeworkDialogs::askToReport(page_, true); });
    menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
    menu->setActiveAction(menu->actions().first());
}

QAbstractButton* HomeScreen::addMode(QBoxLayout* row, const QString& name, const QString& title,
                                     const QString& note, bool hasWork) {
    const bool isFirst = focusProxy() == nullptr && hasWork;
    auto* card = new DrillCard(name, title, em_, isFirst ? DrillCard::Tone::Accent : DrillCard::Tone::Plain);
    card->setAccessibleDescription(note);
    card->column()->addWidget(ui::plainLabel(title, "title"));
    card->column()->addWidget(ui::plainLabel(note, "note"));
    card->column()->addStretch();
    row->addWidget(card, 1);
    if (!hasWork) {
        card->setInert();
    } else if (isFirst) {
        setFocusProxy(card);
    }
    return card;
}

void HomeScreen::addModes(QBoxLayout* column) {
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    const auto onClick = [this](QAbstractButton* card, auto action) {
        connect(card, &QAbstractButton::clicked, this, std::move(action));
    };
    const std::vector<study::Item> review = study::reviewItems(progress_);
    const qsizetype due = progress_.dueBy(progress_.today).size();
    onClick(addMode(row, "review", tr("Today’s review"),
                    review.empty() ? tr("Nothing more is due today.")
                                   : tr("Due: %1. New: %2.").arg(due).arg(std::ssize(review) - due),
                    !review.empty()),
            [this, review] { study_.start(Run::Mode::Review, review); });
    QAbstractButton* problems =
        addMode(row, "problems", tr("Problems in parts"), tr("One small data set, worked step by step."));
    onClick(problems, [this, problems] { offerProblems(*problems, false); });
    QAbstractButton* derivations = addMode(row, "derivations", tr("Derivations"),
                                           tr("Write each line yourself, in any equivalent form."));
    onClick(derivations, [this, derivations] { offerProblems(*derivations, true); });
    onClick(addMode(row, "mock", tr("Mock exam"),
                    progress_.mocks.empty() ? tr("Against the clock, and marked at the end.")
                                            : tr("Last score: %1 of %2 marks.")
                                                  .arg(progress_.mocks.back().earned)
                                                  .arg(progress_.mocks.back().outOf)),
            [this] { study_.planMock(); });
    onClick(addMode(row, "mistakes", tr("My mistakes"),
                    progress_.missed.empty()
                        ? tr("What you miss waits here until you get it right.")
                        : tr("Questions waiting for another try: %1.").arg(progress_.missed.size()),
                    !progress_.missed.empty()),
            [this] { study_.start(Run::Mode::Mistakes, study::missedItems(progress_)); });
}

void HomeScreen::offerProblems(const QWidget& card, bool derivations) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& title, const QString& topic) {
        if (const std::vector<study::Item> items = study::problemItems(progress_, derivations, topic);
            !items.empty()) {
            menu->addAction(QString(title).replace(u'&', "&&"), this, [this, derivations, items] {
                study_.start(derivations ? Run::Mode::Derivations : Run::Mode::Problems, items);
            });
        }
    };
    offer(tr("My weakest, from any topic"), {});
    menu->addSeparator();
    for (const labs::Lab& lab : labs::allLabs()) {
        offer(lab.title, lab.id);
    }
    menu->popup(card.mapToGlobal(card.rect().bottomLeft()));
    menu->setActiveAction(menu->actions().first());
}

void HomeScreen::addTopics(QBoxLayout* column) {
    constexpr int perRow = 3;
    column->addWidget(ui::plainLabel(tr("Practise by topic, and see your mastery"), "heading"));
    auto* grid = new QGridLayout;
    grid->setSpacing(em_ / 2);
    column->addLayout(grid, 1);
    const QStringList topics = drills::topicIds();
    for (const labs::Lab& lab : labs::allLabs()) {
        const auto index = static_cast<int>(topics.indexOf(lab.id));
        if (index < 0) {
            continue;
        }
        const study::TopicStanding standing = progress_.ofTopic(lab.id);
        const QString percent = QString::number(std::lround(100 * standing.mastery)) + u'%';
        auto* card = new DrillCard("topic-" + lab.id, lab.title, em_);
        card->setAccessibleDescription(
            standing.met == 0 ? tr("Not started")
                              : tr("Mastery: %1. Kinds tried: %2 of %3. Last answered wrongly: %4.")
                                    .arg(percent)
                                    .arg(standing.met)
                                    .arg(standing.kinds)
                                    .arg(standing.missed));
        card->setToolTip(card->accessibleDescription());
        auto* line = new QHBoxLayout;
        line->setSpacing(em_ / 2);
        line->addWidget(ui::plainLabel(lab.title), 1);
        if (standing.missed > 0) {
            line->addWidget(oneLineLabel(tr("%1 wrong").arg(standing.missed), "missed"));
        }
        line->addWidget(oneLineLabel(standing.met == 0 ? tr("new") : percent, "note"));
        card->column()->addStretch();
        card->column()->addLayout(line);
        card->column()->addWidget(
            drillMeter(standing.mastery, em_, static_cast<double>(standing.missed) / standing.kinds));
        card->column()->addStretch();
        grid->addWidget(card, index / perRow, index % perRow);
        grid->setColumnStretch(index % perRow, 1);
        connect(card, &QAbstractButton::clicked, this, [this, topic = lab.id] {
            study_.start(Run::Mode::Topic, study::topicItems(progress_, topic));
        });
    }
}

void HomeScreen::addSchedule(QBoxLayout* column) {
    column->addWidget(ui::plainLabel(tr("Reviews due"), "heading"));
    auto* counts = new QGridLayout;
    counts->setVerticalSpacing(0);
    column->addLayout(counts);
    int place = 0;
    for (const auto& [days, label] :
         {std::pair{0, tr("today")}, {1, tr("by tomorrow")}, {7, tr("within a week")}}) {
        const qsizetype count = progress_.dueBy(progress_.today.addDays(days)).size();
        counts->addWidget(oneLineLabel(QString::number(count), "display"), 0, place);
        counts->addWidget(oneLineLabel(label, "note"), 1, place++);
    }
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    const QDate exam = study::Study::examDate();
    const QString text =
        exam.isValid() ? tr("Exam on %1").arg(exam.toString(Qt::ISODate)) : tr("Set an exam date…");
    connect(addDrillButton(row, "exam-date", text, "link"), &QAbstractButton::clicked, this,
            [this] { askForExamDate(); });
    row->addStretch();
    if (exam.isValid()) {
        connect(addDrillButton(row, "no-exam-date", tr("Remove the date"), "link"), &QAbstractButton::clicked,
                this, [this] { study_.setExamDate({}); });
    }
}

void HomeScreen::addMistakes(QBoxLayout* column) {
    constexpr std::size_t mostShown = 7;
    column->addWidget(ui::plainLabel(tr("Most frequent mistakes"), "heading"));
    if (progress_.mistakes.empty()) {
        column->addWidget(
            ui::plainLabel(tr("None yet. Each will be listed with the lesson that cures it."), "note"));
    }
    for (const auto& [id, count] :
         std::span(progress_.mistakes).first(std::min(mostShown, progress_.mistakes.size()))) {
        const drills::Mistake* mistake = drills::mistakeNamed(id);
        auto* row = new QHBoxLayout;
        column->addLayout(row);
        row->addWidget(oneLineLabel(QStringLiteral("%1×").arg(count), "note"));
        row->addWidget(new ui::MarkedLabel(mistake->name.text()), 1);
        QAbstractButton* link = addDrillButton(row, "lesson-" + id, tr("Lesson ›"), "link");
        link->setAccessibleDescription(ui::unmarked(mistake->name.text()));
        connect(link, &QAbstractButton::clicked, this,
                [this, mistake] { emit page_.lessonAsked(mistake->lab); });
    }
    column->addStretch();
}

void HomeScreen::askForFile(bool isExport) {
    auto* dialog = new QFileDialog(window(), isExport ? tr("Export history") : tr("Import history"), {},
                                   tr("Study history (*.json)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (isExport) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("json");
        dialog->selectFile("sentei-history.json");
    } else {
        dialog->setFileMode(QFileDialog::ExistingFile);
    }
    connect(dialog, &QFileDialog::fileSelected, &page_,
            isExport ? &DrillPage::exportHistory : &DrillPage::importHistory);
    dialog->open();
}

void HomeScreen::askForExamDate() {
    auto* dialog = new QDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Exam date"));
    auto* calendar = new QCalendarWidget;
    calendar->setLocale(QLocale(language()));
    calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    calendar->setMinimumDate(progress_.today);
    calendar->setSelectedDate(std::max(study::Study::examDate(), progress_.today));
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(
        ui::plainLabel(tr("Reviews that would fall after the exam are brought forward."), "note"));
    column->addWidget(calendar);
    for (const auto signal : {&QCalendarWidget::activated, &QCalendarWidget::clicked}) {
        connect(calendar, signal, &study_, &study::Study::setExamDate);
        connect(calendar, signal, dialog, &QDialog::accept);
    }
    dialog->open();
    calendar->setFocus();
}

} // namespace sentei::app
