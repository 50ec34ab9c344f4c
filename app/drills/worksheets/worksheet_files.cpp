#include "app/drills/worksheets/worksheet_files.h"

#include "app/common/save_file.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/drills/worksheets/homework_page.h"
#include "app/drills/worksheets/moodle_xml.h"
#include "app/drills/worksheets/printed_worksheet.h"
#include "app/drills/worksheets/question_html.h"
#include "app/drills/worksheets/text_formats.h"
#include "app/export/web/pages.h"

#include <QFileInfo>

#include <algorithm>

namespace sentei::app {
namespace {

QStringList givenAwayNotices(const Worksheet& sheet) {
    QStringList numbers;
    int number = 0;
    const auto note = [&](const drills::Question& question) {
        if (question.form == drills::Form::Formula || question.expression) {
            numbers << QString::number(number);
        }
    };
    for (const WorksheetItem& item : sheet.versions.front().items) {
        ++number;
        note(item.question);
    }
    for (const WorksheetProblem& item : sheet.versions.front().problems) {
        ++number;
        std::ranges::for_each(item.problem.parts, note, &drills::Part::question);
    }
    numbers.removeDuplicates();
    if (numbers.isEmpty()) {
        return {};
    }
    return {App::tr("The formula sheet may give away the questions that ask for a formula: %1.")
                .arg(numbers.join(u", "))};
}

QStringList leftOutNotices(const Worksheet& sheet) {
    QStringList kinds;
    qsizetype total = 0;
    for (const WorksheetVersion& version : sheet.versions) {
        total += std::ssize(version.items) + std::ssize(version.problems);
        for (const WorksheetItem& item : version.items) {
            if (needsPicture(item.question)) {
                kinds << item.question.kind;
            }
        }
        for (const WorksheetProblem& item : version.problems) {
            if (needsPicture(item.problem)) {
                kinds << item.problem.kind;
            }
        }
    }
    const qsizetype count = kinds.size();
    if (count == 0) {
        return {};
    }
    if (count == total) {
        throw UserError(App::tr(
            "Every one of these questions needs a picture, which this format cannot carry. Save them as a PDF, a web page or Moodle XML."));
    }
    kinds.removeDuplicates();
    return {
        App::tr(
            "This format cannot carry pictures, so %1 of the %2 questions were left out. Their kinds: %3.")
            .arg(QString::number(count), QString::number(total), kinds.join(u", "))};
}

} // namespace

QStringList worksheetFiles(const QString& path) {
    const QString suffix = ".pdf";
    if (!path.endsWith(suffix, Qt::CaseInsensitive)) {
        return {path};
    }
    return {path, QString(path).insert(path.size() - suffix.size(), "-key")};
}

QStringList saveWorksheet(const Worksheet& sheet, const QString& path, bool withFormulas) {
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == u"pdf") {
        saveFiles({{path, toQuestionPaper(sheet, withFormulas)},
                   {worksheetFiles(path).last(), toAnswerKey(sheet)}});
        return withFormulas ? givenAwayNotices(sheet) : QStringList();
    }
    if (web::isPagePath(path)) {
        saveFile(path, toHomeworkPage(sheet));
        return {App::tr(
            "The answer key is inside the page, so it is for practice and not a secure exam. Keep the file: your class’s results are marked from it.")};
    }
    if (format == u"xml") {
        saveFile(path, toMoodleXml(sheet));
        return {};
    }
    if (format != u"gift" && format != u"txt") {
        throw UserError(
            App::tr(
                "The name %1 must end in .pdf, .html (for homework), .xml or .gift (for Moodle), or .txt (for Anki).")
                .arg(path));
    }
    if (format == u"gift" && !sheet.versions.front().problems.empty()) {
        throw UserError(App::tr("GIFT cannot carry problems in parts. For Moodle, save them as XML."));
    }
    const QStringList notices = leftOutNotices(sheet);
    saveFile(path, format == u"gift" ? toGift(sheet) : toAnki(sheet));
    return notices;
}

} // namespace sentei::app
