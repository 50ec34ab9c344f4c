#include "app/cli/command.h"
#include "app/cli/text_table.h"
#include "app/common/translation.h"
#include "app/scenes/lessons/reading.h"
#include "widgets/model/marked_text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sentei::app {
namespace {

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
    if (call.wantsJson()) {
        call.printJson({{"lessons", all}});
    } else {
        call.print(playsOne ? transcript : textTable(rows, 2));
    }
}

} // namespace

Command lessonsCommand() {
    return {.summary = App::tr("List the course’s lessons; or play one, check its tasks and print its text."),
            .argument = "[ID|FILE]",
            .run = listLessons};
}

} // namespace sentei::app
