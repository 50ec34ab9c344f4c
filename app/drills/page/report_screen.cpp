#include "app/drills/page/report_screen.h"

#include "app/drills/homework/report_tables.h"
#include "app/drills/page/drill_page.h"
#include "app/drills/page/homework_dialogs.h"
#include "app/drills/page/parts.h"
#include "app/drills/study/study.h"
#include "app/labs/catalogue.h"
#include "app/scenes/opening.h"
#include "widgets/controls/control.h"
#include "widgets/frame/marked_label.h"

#include <QHeaderView>
#include <QTableWidget>

#include <span>

namespace sentei::app {
namespace {

/// The first row is the header.
void addReportTable(QBoxLayout* column, const QString& name, const QString& title,
                    const QList<QStringList>& rows, int textColumns) {
    auto* table = new QTableWidget(static_cast<int>(rows.size()) - 1, static_cast<int>(rows.front().size()));
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setHorizontalHeaderLabels(rows.front());
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    for (int row = 0; row < table->rowCount(); ++row) {
        for (int place = 0; place < table->columnCount(); ++place) {
            auto* item = new QTableWidgetItem(rows[row + 1][place]);
            item->setTextAlignment(Qt::AlignVCenter | (place < textColumns ? Qt::AlignLeft : Qt::AlignRight));
            table->setItem(row, place, item);
        }
    }
    table->horizontalHeader()->setMaximumSectionSize(20 * table->fontMetrics().height());
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    column->addWidget(ui::plainLabel(title, "heading"));
    column->addWidget(table, 1);
}

} // namespace

ReportScreen::ReportScreen(DrillPage& page, study::Study& study, int em)
    : page_(page), report_(*study.report()) {
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(em / 2);
    addHeader(whole, study);
    auto* sides = new QHBoxLayout;
    sides->setSpacing(em);
    whole->addLayout(sides, 1);
    auto* tables = new QVBoxLayout;
    tables->setSpacing(em / 2);
    sides->addLayout(tables, 5);
    addReportTable(tables, "by-student", tr("By student"), homework::studentRows(report_), 1);
    addReportTable(tables, "by-question", tr("By question"), homework::questionRows(report_), 2);
    QBoxLayout* side = addScrollingColumn(sides, 3, em);
    addSkipped(side, em);
    addMistakes(addDrillSheet(side, em));
    side->addStretch();
}

void ReportScreen::addHeader(QBoxLayout* column, study::Study& study) {
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(oneLineLabel(tr("Class report"), "display"), 1);
    QAbstractButton* save = addDrillButton(row, "export-marks", tr("Export the marks as CSV…"));
    save->setEnabled(!report_.students.empty());
    connect(save, &QAbstractButton::clicked, &page_,
            [&page = page_] { HomeworkDialogs::askToSaveMarks(page); });
    QAbstractButton* close = addDrillButton(row, "leave", tr("Close (Esc)"));
    setDrillKeys(close, escapeKey);
    connect(close, &QAbstractButton::clicked, &study, &study::Study::leave);
    QLabel* summary = ui::plainLabel(homework::reportSummary(report_));
    summary->setObjectName("summary");
    column->addWidget(summary);
}

void ReportScreen::addMistakes(QBoxLayout* column) {
    constexpr std::size_t mostShown = 10;
    column->addWidget(ui::plainLabel(tr("Commonest mistakes"), "heading"));
    if (report_.mistakes.empty()) {
        column->addWidget(ui::plainLabel(tr("No answer matches a mistake that the key names."), "note"));
    }
    for (const homework::MistakeTally& tally :
         std::span(report_.mistakes).first(std::min(mostShown, report_.mistakes.size()))) {
        const homework::NamedMistake mistake = homework::namedMistake(report_.homework, tally.id);
        auto* entry = new QVBoxLayout;
        entry->setSpacing(0);
        column->addLayout(entry);
        entry->addWidget(new ui::MarkedLabel(mistake.name));
        entry->addWidget(
            ui::plainLabel(tr("Students: %1. In questions: %2.")
                               .arg(QString::number(tally.students), tally.questions.join(u", ")),
                           "note"));
        if (const QString title = homework::labTitle(mistake.lab); !title.isEmpty()) {
            connect(addDrillButton(entry, "lab-" + tally.id, title + " ›", "link"), &QAbstractButton::clicked,
                    this, [this, lab = mistake.lab] {
                        emit page_.showMeAsked(openingSceneOf(labs::labNamed(lab)));
                    });
        }
    }
}

void ReportScreen::addSkipped(QBoxLayout* column, int em) const {
    QStringList lines;
    for (const homework::SkippedFile& file : report_.skipped) {
        lines << tr("Skipped: %1").arg(file.reason);
    }
    lines << report_.notices;
    if (!lines.isEmpty()) {
        QLabel* label = ui::plainLabel(lines.join(u'\n'), "missed");
        label->setObjectName("skipped");
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        addDrillSheet(column, em)->addWidget(label);
    }
}

} // namespace sentei::app
