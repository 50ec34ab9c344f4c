#include "app/cli/command.h"
#include "app/cli/live_export.h"
#include "app/cli/text_table.h"
#include "app/common/save_file.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/export/web/pages.h"
#include "app/scenes/lessons/reading.h"
#include "widgets/model/marked_text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sentei::app {
namespace {

void exportLessons(const Invocation& call, const QString& path) {
    if (call.argument().isEmpty() == web::isPagePath(path) || path.isEmpty()) {
        throw UserError(
            App::tr("--export takes a folder for the whole course, or FILE.html for one lesson."));
    }
    ExportJob job = exportJobOf(call);
    if (call.argument().isEmpty()) {
        const web::Course course = web::coursePages(job);
        call.notice((course.bulk().text() + u' ' + course.warningFor(path)).trimmed());
        course.save(path);
    } else {
        refuseToReplace(path, {call.argument()});
        savePage(call, web::lessonPage(openLesson(call.argument()), job), path);
    }
}

void listLessons(const Invocation& call) {
    const bool playsOne = !call.argument().isEmpty();
    QJsonArray all;
    QList<QStringList> rows;
    QString transcript;
    for (const QString& id : playsOne ? QStringList(call.argument()) : courseIds()) {
        const Lesson lesson = openLesson(id);
        const int steps = static_cast<int>(lesson.steps.size());
        const QString title = ui::unmarked(lesson.title.text());
        QJsonObject json{{"id", lesson.id}, {"lab", lesson.lab}, {"title", title}, {"steps", steps}};
        if (playsOne) {
            json["text"] = transcript = playLesson(lesson);
        }
        all << json;
        rows.append({lesson.id, title, QString::number(steps)});
    }
    if (const auto path = call.text("export")) {
        exportLessons(call, *path);
    }
    if (call.wantsJson()) {
        call.printJson({{"lessons", all}});
    } else if (!call.has("export")) {
        call.print(playsOne ? transcript : textTable(rows, 2));
    }
}

} // namespace

Command lessonsCommand() {
    return {
        .summary = App::tr("List the course’s lessons; or play one, check its tasks and print its text."),
        .argument = "[ID|FILE]",
        .options =
            {{"export",
              App::tr(
                  "Write the lesson as a web page or, without one, the whole course as a folder of pages."),
              "FILE.html|FOLDER"}},
        .run = listLessons};
}

} // namespace sentei::app
