#include "app/drills/page/home_screen.h"

#include "app/common/language.h"
#include "app/drills/page/drill_page.h"
#include "app/drills/page/parts.h"
#include "app/drills/pools.h"
#include "app/drills/study/study.h"
#include "app/labs/catalogue.h"
#include "widgets/controls/control.h"
#include "widgets/frame/marked_label.h"
#include "widgets/model/marked_text.h"

#include <QCalendarWidget>
#include <QFileDialog>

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
    connect(addDrillButton(row, "worksheet", tr("Make a worksheet…")), &QAbstractButton::clicked, &page_,
            &DrillPage::worksheetAsked);
    connect(addDrillButton(row, "export-history", tr("Export history…")), &QAbstractButton::clicked, this,
            [this] { askForFile(true); });
    connect(addDrillButton(row, "import-history", tr("Import history…")), &QAbstractButton::clicked, this,
            [this] { askForFile(false); });
}

void HomeScreen::addModes(QBoxLayout* column) {
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    const auto addMode = [&](const QString& name, Run::Mode mode, const std::vector<study::Item>& items,
                             const QString& title, const QString& note) {
        const bool isFirst = focusProxy() == nullptr && !items.empty();
        auto* card =
            new DrillCard(name, title, em_, isFirst ? DrillCard::Tone::Accent : DrillCard::Tone::Plain);
        card->setAccessibleDescription(note);
        card->column()->addWidget(ui::plainLabel(title, "title"));
        card->column()->addWidget(ui::plainLabel(note, "note"));
        card->column()->addStretch();
        row->addWidget(card, 1);
        connect(card, &QAbstractButton::clicked, this, [this, mode, items] { study_.start(mode, items); });
        card->setFocusPolicy(items.empty() ? Qt::NoFocus : Qt::StrongFocus);
        card->setAttribute(Qt::WA_TransparentForMouseEvents, items.empty());
        if (isFirst) {
            setFocusProxy(card);
        }
    };
    const std::vector<study::Item> review = study::reviewItems(progress_);
    const qsizetype due = progress_.dueBy(progress_.today).size();
    addMode("review", Run::Mode::Review, review, tr("Today’s review"),
            review.empty() ? tr("Nothing more is due today.")
                           : tr("Due: %1. New: %2. Each kind returns just before you would forget it.")
                                 .arg(due)
                                 .arg(std::ssize(review) - due));
    addMode("mock", Run::Mode::Mock, study::mockItems(), tr("Mock exam"),
            tr("%1 questions in %2 minutes, from every topic, marked at the end.")
                .arg(study::mockQuestions)
                .arg(study::mockDuration.count()));
    addMode("mistakes", Run::Mode::Mistakes, study::missedItems(progress_), tr("My mistakes"),
            progress_.missed.empty()
                ? tr("A question that you miss waits here until you get it right.")
                : tr("Questions waiting for another try: %1.").arg(progress_.missed.size()));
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
        const double mastery = progress_.masteryOfTopic(lab.id);
        const QString percent = QString::number(std::lround(100 * mastery)) + u'%';
        auto* card = new DrillCard("topic-" + lab.id, lab.title, em_);
        card->setAccessibleDescription(percent);
        auto* line = new QHBoxLayout;
        line->addWidget(ui::plainLabel(lab.title), 1);
        line->addWidget(oneLineLabel(percent, "note"));
        card->column()->addStretch();
        card->column()->addLayout(line);
        card->column()->addWidget(drillMeter(mastery, em_));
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
