#include "app/export/web/pages.h"
#include "app/export/web/web_page.h"
#include "app/labs/catalogue.h"
#include "app/scenes/lessons/reading.h"
#include "app/scenes/slide_parts.h"
#include "widgets/model/marked_html.h"
#include "widgets/model/marked_text.h"

namespace sentei::web {
namespace {

using app::LiveGrid;

constexpr int framesOfStep = 60;

/// Words one step for the page.
class StepWriter {
public:
    StepWriter(LivePageWriter& writer, const app::LessonStep& step, app::ExportJob& job)
        : writer_(writer), step_(step), opening_(job.frameOf(step.scene)), start_(step.scene, opening_) {}

    QString html(const app::LocalText& text) const { return ui::htmlWithMathMl(marked(text)); }
    QJsonObject passage(const app::LocalText& text) const { return writer_.passage(marked(text)); }

    QJsonObject question(const app::MultipleChoice& asked) const {
        QJsonArray choices;
        for (const app::LocalText& choice : asked.choices) {
            choices << html(choice);
        }
        return {{"html", html(asked.question)}, {"choices", choices}, {"answer", asked.answer}};
    }

    QJsonObject whole() const {
        QJsonObject json{{"title", ui::unmarked(marked(step_.title))},
                         {"text", QJsonArray{passage(step_.text)}}};
        json["live"] = writer_.live(
            gridOfStep(step_, opening_), [this](const labs::Scene& scene, const ui::Frame& frame) {
                QJsonObject shown = writer_.shown(frame);
                if (const app::Reading now(scene, frame); !step_.task || now.meets(*step_.task)) {
                    shown["outcome"] = outcome(now);
                }
                return shown;
            });
        if (std::ranges::any_of(opening_.figures, [](const ui::Figure& each) { return each.area.x() > 0; })) {
            json["stacking"] = tr("Figures are stacked here: the top row first, and left before right.");
        }
        if (step_.prediction) {
            json["prediction"] = question(*step_.prediction);
            json["veiled"] =
                writer_.shown(ui::veiled(app::withChosenParts(opening_, {.figures = step_.predictionFigures}),
                                         {.answer = true, .keepsWorking = true}));
            json["veiledTitle"] = tr("Predict first");
        }
        if (step_.task) {
            json["task"] = QJsonObject{{"html", html(step_.task->text)}, {"hint", html(step_.task->hint)}};
        }
        return json;
    }

private:
    QString marked(const app::LocalText& text) const { return app::filled(text, step_, start_, start_); }

    QJsonObject outcome(const app::Reading& now) const {
        const auto present = [&](const app::Passage& words) {
            return writer_.passage(app::filled(words.text, step_, start_, now), words.formula);
        };
        QJsonObject json{{"explanation", present(step_.explanation)}};
        if (step_.derivation) {
            QJsonArray lines;
            for (const app::Passage& line : step_.derivation->lines) {
                lines << present(line);
            }
            const QString title = tr("In detail: %1").arg(marked(step_.derivation->title));
            json["derivation"] = QJsonObject{{"title", ui::htmlWithMathMl(title)}, {"lines", lines}};
        }
        return json;
    }

    LivePageWriter& writer_;
    const app::LessonStep& step_;
    ui::Frame opening_;
    app::Reading start_;
};

QJsonObject closingOf(LivePageWriter& writer, const app::Lesson& lesson, app::ExportJob& job) {
    const app::LessonStep step = app::closingStep(lesson);
    const StepWriter words(writer, step, job);
    QJsonArray recap;
    for (const app::LocalText& point : lesson.recap) {
        QJsonObject passage = words.passage(point);
        passage["isBullet"] = true;
        recap << passage;
    }
    QJsonArray questions;
    for (const app::ClosingQuestion& closing : lesson.questions) {
        QJsonObject question = words.question(closing.asked);
        question["explanation"] = words.html(closing.explanation);
        questions << question;
    }
    return {{"title", tr("Recap")}, {"text", recap}, {"questions", questions}};
}

} // namespace

LiveGrid gridOfStep(const app::LessonStep& step, const ui::Frame& frame) {
    app::LiveRequest request{.frames = framesOfStep};
    if (step.task) {
        request.goal = step.task->solution;
    }
    // A control of the step may come on show only once another has been moved.
    const labs::Scene solved = labs::labNamed(step.scene.lab).withValues(step.scene, request.goal);
    const QStringList possible =
        app::possibleLiveControls(step.scene, frame) + app::possibleLiveControls(solved, frame);
    for (const QString& id : step.controls) {
        if (possible.contains(id)) {
            request.controls << id;
        }
    }
    std::ranges::stable_partition(request.controls,
                                  [&](const QString& id) { return request.goal.contains(id); });
    request.controls = request.controls.mid(0, LiveGrid::mostControls);
    LiveGrid grid = app::liveGrid(step.scene, frame, request);

    std::map<QString, ui::Value> rest = request.goal;
    std::erase_if(rest, [&](const auto& entry) { return request.controls.contains(entry.first); });
    if (!rest.empty()) {
        grid.controls.push_back({.id = "change",
                                 .label = tr("On this page, a switch makes the change"),
                                 .positions = {{"before", tr("Before"), {}}, {"after", tr("After"), rest}},
                                 .goal = 1});
    }
    return grid;
}

Page lessonPage(const app::Lesson& lesson, app::ExportJob& job, const Neighbours& neighbours) {
    LivePageWriter writer(job, static_cast<int>(lesson.steps.size()));
    for (const app::LessonStep& step : lesson.steps) {
        writer.addStep(StepWriter(writer, step, job).whole());
    }
    if (!lesson.recap.empty() || !lesson.questions.empty()) {
        writer.addStep(closingOf(writer, lesson, job));
    }
    return writer.finish(ui::unmarked(lesson.title.text()), neighbours);
}

} // namespace sentei::web
