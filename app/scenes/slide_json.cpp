#include "app/scenes/slide_json.h"

#include "app/common/translation.h"
#include "app/scenes/opening.h"
#include "app/scenes/slide_parts.h"
#include "app/scenes/value_json.h"

#include <QJsonArray>

namespace sentei::app {
namespace {

using ui::Parameter;

Slide textSlideIn(const JsonNode& node) {
    node.allowOnly({"title", "text", "formula", "notes"});
    const QString formula = node["formula"].optionalText();
    if (!formula.isEmpty() && !formulaNames().contains(formula)) {
        node["formula"].fail(App::tr("There is no formula “%1”.").arg(formula));
    }
    return {.title = node["title"].localText(),
            .notes = node["notes"].localText(),
            .words = node["text"].localText(),
            .formula = formula};
}

const Parameter& parameterNamedIn(const JsonNode& node, const labs::Lab& lab) {
    const labs::Setting* setting = lab.findSetting(node.text());
    if (setting == nullptr) {
        node.fail(App::tr("The lab %1 has no control “%2”.").arg(lab.id, node.text()));
    }
    return setting->parameter;
}

SlideParts slidePartsIn(const JsonNode& node, const labs::Lab& lab) {
    constexpr int mostParts = 100;
    SlideParts parts{.hasReadouts = node["readouts"].isAbsent() || node["readouts"].flag(),
                     .isRevealed = !node["reveal"].isAbsent() && node["reveal"].flag(),
                     .sweep = node["sweep"].optionalText()};
    for (const JsonNode& figure : node["figures"].items(mostParts)) {
        parts.figures << figure.text();
    }
    parts.figures.removeDuplicates();
    if (!node["controls"].isAbsent()) {
        parts.controls = QStringList();
        for (const JsonNode& control : node["controls"].items(mostParts)) {
            parts.controls->append(parameterNamedIn(control, lab).id);
        }
    }
    if (!parts.sweep.isEmpty() && !canSweep(parameterNamedIn(node["sweep"], lab))) {
        node["sweep"].fail(App::tr("Only a slider can be swept."));
    }
    return parts;
}

/// Every value is written, so that a later change to an opening value leaves the scene alone.
QJsonObject sceneValuesJson(const labs::Scene& scene) {
    QJsonObject params;
    for (const auto& [id, value] : scene.values) {
        params[id] = toJson(value);
    }
    return params;
}

QJsonArray veilJson(const ui::Veil& veil) {
    QJsonArray hidden;
    for (const auto& [isHidden, name] : {std::pair{veil.test, "test"}, {veil.answer, "answer"}}) {
        if (isHidden) {
            hidden.append(name);
        }
    }
    return hidden;
}

} // namespace

Slide slideIn(const JsonNode& node, const std::vector<labs::Lab>& all,
              const std::vector<DatasetPtr>& tables) {
    if (node["lab"].isAbsent() && !node["text"].isAbsent()) {
        return textSlideIn(node);
    }
    const labs::Lab& lab = labIn(node["lab"], all);
    node.allowOnly({"lab", "params", "table", "title", "notes", "hide", "question", "figures", "controls",
                    "readouts", "reveal", "sweep", "enlarged", "pinned"});
    const QStringList hidden = node["hide"].texts();
    Slide slide{.scene = openingSceneOf(lab),
                .title = node["title"].localText(),
                .notes = node["notes"].localText(),
                .veil = {hidden.contains("test"), hidden.contains("answer")},
                .words = node["question"].localText(),
                .parts = slidePartsIn(node, lab),
                .enlarged = node["enlarged"].optionalText()};
    if (!node["table"].isAbsent()) {
        if (lab.tables == labs::Tables::None) {
            node["table"].fail(App::tr("This lab takes no table."));
        }
        slide.scene.table = tables[node["table"].integer(0, static_cast<int>(tables.size()) - 1)];
    }
    slide.scene = lab.withValues(slide.scene, valuesIn(node["params"], lab));
    if (!node["pinned"].isAbsent()) {
        slide.pinned = lab.withValues(slide.scene, valuesIn(node["pinned"], lab));
    }
    return slide;
}

QJsonObject toJson(const Slide& slide) {
    QJsonObject json{{"title", toJson(slide.title)}, {"notes", toJson(slide.notes)}};
    const auto writeIf = [&json](bool isNeeded, const char* key, const QJsonValue& value) {
        if (isNeeded) {
            json.insert(QLatin1String(key), value);
        }
    };
    if (slide.isText()) {
        json["text"] = toJson(slide.words);
        writeIf(!slide.formula.isEmpty(), "formula", slide.formula);
        return json;
    }
    json["lab"] = slide.scene.lab;
    json["params"] = sceneValuesJson(slide.scene);
    json["hide"] = veilJson(slide.veil);
    const SlideParts& parts = slide.parts;
    writeIf(!slide.words.byLanguage.empty(), "question", toJson(slide.words));
    writeIf(!parts.figures.isEmpty(), "figures", QJsonArray::fromStringList(parts.figures));
    writeIf(parts.controls.has_value(), "controls",
            QJsonArray::fromStringList(parts.controls.value_or(QStringList())));
    writeIf(!parts.hasReadouts, "readouts", false);
    writeIf(parts.isRevealed, "reveal", true);
    writeIf(!parts.sweep.isEmpty(), "sweep", parts.sweep);
    writeIf(!slide.enlarged.isEmpty(), "enlarged", slide.enlarged);
    writeIf(slide.pinned.has_value(), "pinned", sceneValuesJson(slide.pinned.value_or(labs::Scene())));
    return json;
}

} // namespace sentei::app
