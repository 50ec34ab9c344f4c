#include "app/scenes/lessons/lesson.h"

#include "app/common/translation.h"
#include "app/labs/catalogue.h"
#include "app/scenes/opening.h"
#include "app/scenes/value_json.h"
#include "app/tables/reading/open_dataset.h"
#include "widgets/model/marked_text.h"

#include <QDir>
#include <QFileInfo>

namespace sentei::app {
namespace {

using labs::Scene;

QString courseLessonPath(const QString& lab) {
    return ":/lessons/" + lab + ".json";
}

class LessonFile {
public:
    static Lesson open(const QString& id, const QString& path) {
        const JsonNode top = JsonNode::open(path, format, mostMegabytes);
        top.allowOnly({"format", "lab", "title", "steps", "recap", "questions"});
        const std::vector<labs::Lab> all = labs::allLabs();
        LessonFile file(labIn(top["lab"], all), QFileInfo(path).dir(), top["format"].number() > 1);
        Lesson lesson{id, file.lab_.id, file.wordsIn(top["title"])};
        for (const JsonNode& node : someOf(top["steps"], 1)) {
            lesson.steps.push_back(file.stepIn(node));
        }
        for (const JsonNode& node : top["recap"].items(mostItems)) {
            lesson.recap.push_back(file.wordsIn(node));
        }
        for (const JsonNode& node : top["questions"].items(mostItems)) {
            node.allowOnly({"question", "choices", "answer", "explanation"});
            lesson.questions.push_back({file.choiceIn(node), file.wordsIn(node["explanation"])});
        }
        return lesson;
    }

private:
    static constexpr int format = 2;
    static constexpr int mostMegabytes = 1;
    static constexpr int mostItems = 100;

    LessonFile(const labs::Lab& lab, const QDir& folder, bool isMarked)
        : lab_(lab), folder_(folder), isMarked_(isMarked) {}

    static std::vector<JsonNode> someOf(const JsonNode& node, int least) {
        std::vector<JsonNode> items = node.items(mostItems);
        if (std::ssize(items) < least) {
            node.fail(App::tr("A list of %1 or more is needed.").arg(least));
        }
        return items;
    }

    LocalText textIn(const JsonNode& node) const {
        LocalText local = node.localText();
        for (auto& [language, text] : local.byLanguage) {
            text = isMarked_ ? text : ui::asMarked(text);
        }
        return local;
    }

    LocalText wordsIn(const JsonNode& node) const {
        LocalText words = textIn(node);
        if (words.text().isEmpty()) {
            node.fail(App::tr("Text is needed."));
        }
        return words;
    }

    Passage passageIn(const JsonNode& text, const JsonNode& formula) const {
        const QString id = formula.optionalText();
        if (!id.isEmpty() && !QFileInfo::exists(":/formulas/" + id + ".svg")) {
            formula.fail(App::tr("There is no formula “%1”.").arg(id));
        }
        return {textIn(text), id};
    }

    MultipleChoice choiceIn(const JsonNode& node) const {
        MultipleChoice asked{wordsIn(node["question"])};
        for (const JsonNode& choice : someOf(node["choices"], 2)) {
            asked.choices.push_back(wordsIn(choice));
        }
        asked.answer = node["answer"].integer(1, static_cast<int>(asked.choices.size())) - 1;
        return asked;
    }

    static Goal goalIn(const JsonNode& node) {
        node.allowOnly({"readout", "min", "max", "is"});
        const auto bound = [](const JsonNode& value) {
            return value.isAbsent() ? std::nullopt : std::optional(value.number());
        };
        Goal goal{node["readout"].text(), bound(node["min"]), bound(node["max"])};
        if (node["is"].raw().isDouble()) {
            goal.least = goal.most = node["is"].number();
        } else if (node["is"].raw().isBool()) {
            goal.least = goal.most = node["is"].flag() ? 1 : 0;
        } else if (!node["is"].isAbsent()) {
            goal.text = node["is"].text();
        }
        return goal;
    }

    LessonTask taskIn(const JsonNode& node) const {
        node.allowOnly({"text", "until", "hint", "solution"});
        LessonTask task{.text = wordsIn(node["text"]),
                        .hint = textIn(node["hint"]),
                        .solution = valuesIn(node["solution"], lab_)};
        std::ranges::transform(someOf(node["until"], 1), std::back_inserter(task.goals), goalIn);
        return task;
    }

    Derivation derivationIn(const JsonNode& node) const {
        node.allowOnly({"title", "lines"});
        Derivation derivation{wordsIn(node["title"])};
        for (const JsonNode& line : someOf(node["lines"], 1)) {
            line.allowOnly({"text", "formula"});
            derivation.lines.push_back(passageIn(line["text"], line["formula"]));
        }
        return derivation;
    }

    /// Read once, however many steps use it.
    DatasetPtr tableNamed(const QString& data) {
        const QString source = bundledNames().contains(data) ? data : QDir::cleanPath(folder_.filePath(data));
        DatasetPtr& table = tables_[source];
        if (!table) {
            table = openDataset(source);
        }
        return table;
    }

    Scene sceneIn(const JsonNode& node) {
        Scene scene = openingSceneOf(lab_);
        if (const QString data = node["data"].optionalText(); !data.isEmpty()) {
            if (lab_.tables == labs::Tables::None) {
                node["data"].fail(App::tr("This lab takes no table."));
            }
            scene.table = tableNamed(data);
        }
        return lab_.withValues(scene, valuesIn(node["set"], lab_));
    }

    LessonStep stepIn(const JsonNode& node) {
        node.allowOnly({"title", "data", "set", "controls", "text", "predict", "task", "explanation",
                        "formula", "derivation"});
        LessonStep step{.title = wordsIn(node["title"]),
                        .scene = sceneIn(node),
                        .controls = node["controls"].texts(),
                        .text = textIn(node["text"]),
                        .explanation = passageIn(node["explanation"], node["formula"])};
        for (const QString& id : step.controls) {
            if (lab_.findSetting(id) == nullptr) {
                node["controls"].fail(App::tr("The lab has no parameter “%1”.").arg(id));
            }
        }
        if (!node["predict"].isAbsent()) {
            node["predict"].allowOnly({"question", "choices", "answer", "figures"});
            step.prediction = choiceIn(node["predict"]);
            step.predictionFigures = node["predict"]["figures"].texts();
        }
        if (!node["task"].isAbsent()) {
            step.task = taskIn(node["task"]);
        }
        if (!node["derivation"].isAbsent()) {
            step.derivation = derivationIn(node["derivation"]);
        }
        return step;
    }

    const labs::Lab& lab_;
    QDir folder_;
    /// In format 1, `$` and backticks are ordinary characters.
    bool isMarked_;
    std::map<QString, DatasetPtr> tables_;
};

} // namespace

Lesson openLesson(const QString& labOrPath) {
    return courseIds().contains(labOrPath)
               ? LessonFile::open(labOrPath, courseLessonPath(labOrPath))
               : LessonFile::open(QFileInfo(labOrPath).absoluteFilePath(), labOrPath);
}

LessonStep closingStep(const Lesson& lesson) {
    const LessonStep& last = lesson.steps.back();
    return {.scene = last.task ? labs::labNamed(lesson.lab).withValues(last.scene, last.task->solution)
                               : last.scene};
}

QStringList courseIds() {
    QStringList ids;
    for (const labs::Lab& lab : labs::allLabs()) {
        if (QFileInfo::exists(courseLessonPath(lab.id))) {
            ids << lab.id;
        }
    }
    return ids;
}

} // namespace sentei::app
