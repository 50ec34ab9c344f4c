#include "app/drills/study/homework_run.h"

#include "app/common/save_settings.h"
#include "app/common/user_error.h"
#include "app/drills/homework/report_tables.h"

#include <QSettings>

#include <algorithm>

namespace sentei::study {
namespace {

QString settingOf(const Run& run) {
    return "homework/" + QString::fromLatin1(run.homework->id.toUtf8().toPercentEncoding());
}

QString keptPlace(qsizetype item, qsizetype part) {
    return QStringLiteral("%1.%2").arg(item).arg(part);
}

Item keptItem(const std::shared_ptr<const homework::Homework>& set, int place, const QVariantMap& kept) {
    const homework::Task& task = set->tasks[place];
    if (homework::labTitle(task.problem.topic).isEmpty() || !homework::problemToAsk(task)) {
        throw app::UserError(
            tr("This window cannot show question %1. Open the homework in a web browser instead.")
                .arg(place + 1));
    }
    Item item{.kind = task.problem.kind, .task = {set, &task}};
    for (const drills::Part& part : task.problem.parts) {
        item.answers.push_back(
            {part.marks, kept.value(keptPlace(place, std::ssize(item.answers))).toString()});
    }
    for (int part = 0; const std::optional<drills::Verdict>& verdict : item.judge()) {
        if (kept.contains(keptPlace(place, part))) {
            item.answers[part].verdict = verdict.value_or(drills::Verdict());
        }
        ++part;
    }
    return item;
}

} // namespace

Run homeworkRun(homework::Homework set, const QString& file) {
    Run run{.mode = Run::Mode::Homework,
            .homework = std::make_shared<const homework::Homework>(std::move(set)),
            .file = file};
    const QVariantMap kept = QSettings().value(settingOf(run)).toMap();
    run.student = kept.value("name").toString();
    while (run.items.size() < run.homework->tasks.size()) {
        run.items.push_back(keptItem(run.homework, run.size(), kept));
    }
    while (!run.isAtSummary() && run.answer().verdict) {
        if (++run.part == std::ssize(run.item().answers)) {
            run.part = 0;
            ++run.place;
        }
    }
    return run;
}

bool keepHomework(const Run& run) {
    QVariantMap kept{{"name", run.student}};
    for (int place = 0; place < run.size(); ++place) {
        for (int part = 0; const Answer& answer : run.items[place].answers) {
            if (answer.verdict) {
                kept[keptPlace(place, part)] = answer.given;
            }
            ++part;
        }
    }
    return app::saveSettings({{settingOf(run), kept}});
}

bool forgetHomework(const Run& run) {
    return app::saveSettings({{settingOf(run), QVariant()}});
}

homework::Result resultOf(const Run& run) {
    homework::Result result{run.student.trimmed()};
    for (const Item& item : run.items) {
        std::ranges::transform(
            item.answers, std::back_inserter(result.answers.emplace_back()),
            [](const Answer& answer) { return answer.verdict ? answer.given : QString(); });
    }
    return result;
}

} // namespace sentei::study
