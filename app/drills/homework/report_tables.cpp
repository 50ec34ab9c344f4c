#include "app/drills/homework/report_tables.h"

#include "app/common/csv_cells.h"
#include "app/common/save_file.h"
#include "app/drills/pools.h"
#include "app/labs/catalogue.h"

#include <algorithm>
#include <cmath>

namespace sentei::homework {

QString reportSummary(const ClassReport& report) {
    if (report.students.empty()) {
        return tr("None of these files is a result of this homework.");
    }
    double sum = 0;
    for (const MarkedResult& student : report.students) {
        sum += student.total;
    }
    return tr("Results: %1. Mean: %2 of %3 marks.")
        .arg(report.students.size())
        .arg(sum / static_cast<double>(report.students.size()), 0, 'f', 1)
        .arg(report.fullMarks());
}

QList<QStringList> studentRows(const ClassReport& report) {
    QList<QStringList> rows{{tr("Student"), tr("Total marks")}};
    for (std::size_t task = 1; task <= report.homework.tasks.size(); ++task) {
        rows.front() << tr("Q%1").arg(task);
    }
    for (const MarkedResult& student : report.students) {
        QStringList row{student.result.name, QString::number(student.total)};
        for (std::size_t task = 0; task < student.marks.size(); ++task) {
            const bool isBlank = std::ranges::all_of(student.verdicts[task], std::logical_not());
            row << (isBlank ? QStringLiteral("–") : QString::number(student.marks[task]));
        }
        rows << row;
    }
    return rows;
}

QList<QStringList> questionRows(const ClassReport& report) {
    QList<QStringList> rows{{tr("Question"), tr("Topic"), tr("Marks"), tr("Right"), tr("Wrong"),
                             tr("No answer"), tr("Share right")}};
    const auto students = std::max(1.0, static_cast<double>(report.students.size()));
    for (const PartTally& tally : report.parts) {
        const drills::Problem& problem = report.homework.tasks[tally.task].problem;
        rows.append({labelOf(report.homework, tally.task, tally.part), labTitle(problem.topic),
                     QString::number(problem.parts[tally.part].marks), QString::number(tally.right),
                     QString::number(tally.wrong), QString::number(tally.blank),
                     QString::number(std::lround(100 * tally.right / students)) + u'%'});
    }
    return rows;
}

NamedMistake namedMistake(const Homework& homework, const QString& id) {
    if (const drills::Mistake* mistake = drills::mistakeNamed(id)) {
        return {mistake->name.text(), mistake->lab};
    }
    const auto stored = homework.mistakes.find(id);
    return stored == homework.mistakes.end() ? NamedMistake{id} : stored->second;
}

QString labTitle(const QString& id) {
    const std::vector<labs::Lab> all = labs::allLabs();
    const auto lab = std::ranges::find(all, id, &labs::Lab::id);
    return lab == all.end() ? QString() : lab->title;
}

void saveMarks(const ClassReport& report, const QString& path) {
    using app::csvText;
    app::refuseToReplace(path, report.sources());
    QStringList cells{csvText(tr("Student")), csvText(tr("File")), csvText(tr("Total marks")),
                      csvText(tr("Full marks"))};
    for (const PartTally& tally : report.parts) {
        cells << csvText(tr("Q%1").arg(labelOf(report.homework, tally.task, tally.part)));
    }
    QString lines = cells.join(u',') + "\r\n";
    for (const MarkedResult& student : report.students) {
        cells = {csvText(student.result.name), csvText(student.file), QString::number(student.total),
                 QString::number(report.fullMarks())};
        for (const PartTally& tally : report.parts) {
            const std::optional<drills::Verdict>& verdict = student.verdicts[tally.task][tally.part];
            const int marks = report.homework.tasks[tally.task].problem.parts[tally.part].marks;
            const int earned = verdict && verdict->isRight ? marks : 0;
            cells << (verdict ? QString::number(earned) : QString());
        }
        lines += cells.join(u',') + "\r\n";
    }
    app::saveFile(path, app::csvFileBytes(lines));
}

} // namespace sentei::homework
