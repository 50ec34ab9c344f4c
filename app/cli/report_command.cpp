#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/drills/homework/report_tables.h"
#include "widgets/model/marked_text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sentei::app {
namespace {

using homework::ClassReport;

QJsonObject studentJson(const ClassReport& report, const homework::MarkedResult& student) {
    QJsonArray answers;
    for (const homework::PartTally& tally : report.parts) {
        const auto verdict = student.verdicts[tally.task][tally.part].value_or(drills::Verdict());
        answers << QJsonObject{
            {"question", homework::labelOf(report.homework, tally.task, tally.part)},
            {"given", student.result.answers[tally.task][tally.part]},
            {"right", verdict.isRight},
            {"follow_through", verdict.followsOwnSlip},
            {"mistake", verdict.mistake.isEmpty() ? QJsonValue() : QJsonValue(verdict.mistake)}};
    }
    return {{"name", student.result.name},
            {"file", student.file},
            {"marks", student.total},
            {"answers", answers}};
}

QJsonObject classReportJson(const ClassReport& report) {
    QJsonArray students;
    for (const homework::MarkedResult& student : report.students) {
        students << studentJson(report, student);
    }
    QJsonArray questions;
    for (const homework::PartTally& tally : report.parts) {
        const drills::Problem& problem = report.homework.tasks[tally.task].problem;
        questions << QJsonObject{{"question", homework::labelOf(report.homework, tally.task, tally.part)},
                                 {"kind", problem.kind},
                                 {"topic", problem.topic},
                                 {"marks", problem.parts[tally.part].marks},
                                 {"right", tally.right},
                                 {"wrong", tally.wrong},
                                 {"blank", tally.blank}};
    }
    QJsonArray mistakes;
    for (const homework::MistakeTally& tally : report.mistakes) {
        const homework::NamedMistake mistake = homework::namedMistake(report.homework, tally.id);
        mistakes << QJsonObject{{"id", tally.id},
                                {"name", ui::unmarked(mistake.name)},
                                {"lab", mistake.lab},
                                {"students", tally.students},
                                {"questions", QJsonArray::fromStringList(tally.questions)}};
    }
    QJsonArray skipped;
    for (const homework::SkippedFile& file : report.skipped) {
        skipped << QJsonObject{{"file", file.file}, {"reason", file.reason}};
    }
    return {{"homework", report.homework.id}, {"marks", report.fullMarks()}, {"students", students},
            {"questions", questions},         {"mistakes", mistakes},        {"skipped", skipped}};
}

QString classReportText(const ClassReport& report) {
    constexpr qsizetype mostMistakes = 10;
    QStringList parts{homework::reportSummary(report) + u'\n', textTable(homework::studentRows(report)),
                      textTable(homework::questionRows(report), 2)};
    QList<QStringList> rows{{App::tr("Commonest mistakes"), App::tr("Lab that shows it"),
                             App::tr("In questions"), App::tr("Students")}};
    for (const homework::MistakeTally& tally : report.mistakes) {
        const homework::NamedMistake mistake = homework::namedMistake(report.homework, tally.id);
        rows.append({ui::unmarked(mistake.name), mistake.lab, tally.questions.join(u", "),
                     QString::number(tally.students)});
    }
    if (!report.mistakes.empty()) {
        parts << textTable(rows.mid(0, 1 + mostMistakes), 3);
    }
    return parts.join(u'\n');
}

void runReport(const Invocation& call) {
    const std::optional<QString> path = call.text("export");
    if (path && !path->endsWith(u".csv", Qt::CaseInsensitive)) {
        throw UserError(App::tr("The name %1 must end in .csv.").arg(*path));
    }
    const ClassReport report = homework::reportOn(call.arguments());
    for (const homework::SkippedFile& file : report.skipped) {
        call.notice(App::tr("Skipped: %1").arg(file.reason));
    }
    call.notices(report.notices);
    if (report.students.empty()) {
        throw UserError(homework::reportSummary(report));
    }
    if (path) {
        homework::saveMarks(report, *path);
    }
    if (call.wantsJson()) {
        call.printJson(classReportJson(report));
    } else {
        call.print(classReportText(report));
    }
}

} // namespace

Command reportCommand() {
    return {App::tr("Mark a class’s results from their homework’s HTML file. Give files or folders."),
            "FILE...",
            {{"export", App::tr("Save each student’s marks as a table."), "FILE.csv"}},
            runReport};
}

} // namespace sentei::app
