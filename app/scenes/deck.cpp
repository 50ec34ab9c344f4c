#include "app/scenes/deck.h"

#include "app/common/save_file.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/labs/catalogue.h"
#include "app/scenes/json_limits.h"
#include "app/scenes/opening.h"
#include "app/scenes/table_json.h"
#include "app/scenes/value_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace sentei::app {
namespace {

constexpr int deckFormat = 2;
constexpr int mostDeckMegabytes = 250;
constexpr int mostSlides = 500;

Slide slideIn(const JsonNode& node, const labs::Lab& lab, const std::vector<DatasetPtr>& tables) {
    node.allowOnly({"lab", "params", "table", "title", "notes", "hide"});
    Slide slide{openingSceneOf(lab), node["title"].localText(), node["notes"].localText()};
    if (!node["table"].isAbsent()) {
        if (lab.tables == labs::Tables::None) {
            node["table"].fail(App::tr("This lab takes no table."));
        }
        slide.scene.table = tables[node["table"].integer(0, static_cast<int>(tables.size()) - 1)];
    }
    slide.scene = lab.withValues(slide.scene, valuesIn(node["params"], lab));
    slide.veil = {node["hide"].texts().contains("test"), node["hide"].texts().contains("answer")};
    return slide;
}

/// Every value is written, so that a later change to an opening value leaves the scene alone.
QJsonObject slideJson(const Slide& slide) {
    QJsonObject params;
    for (const auto& [id, value] : slide.scene.values) {
        params[id] = toJson(value);
    }
    QJsonArray hidden;
    for (const auto& [isHidden, name] : {std::pair{slide.veil.test, "test"}, {slide.veil.answer, "answer"}}) {
        if (isHidden) {
            hidden.append(name);
        }
    }
    return {{"lab", slide.scene.lab},
            {"params", params},
            {"title", toJson(slide.title)},
            {"notes", toJson(slide.notes)},
            {"hide", hidden}};
}

} // namespace

Deck openDeck(const QString& path) {
    const JsonNode top = JsonNode::open(path, deckFormat, mostDeckMegabytes);
    std::vector<DatasetPtr> tables;
    std::ranges::transform(top["tables"].items(mostSlides), std::back_inserter(tables), tableIn);
    const std::vector<labs::Lab> all = labs::allLabs();
    Deck deck;
    for (const JsonNode& node : top["scenes"].items(mostSlides)) {
        deck.push_back(slideIn(node, labIn(node["lab"], all), tables));
    }
    if (deck.empty()) {
        top["scenes"].fail(App::tr("There is no scene."));
    }
    return deck;
}

void saveDeck(const Deck& deck, const QString& path) {
    std::vector<DatasetPtr> tables;
    QJsonArray scenes;
    for (const Slide& slide : deck) {
        QJsonObject json = slideJson(slide);
        if (slide.scene.table) {
            const auto index = std::ranges::find(tables, slide.scene.table) - tables.begin();
            if (index == std::ssize(tables)) {
                tables.push_back(slide.scene.table);
            }
            json["table"] = static_cast<int>(index);
        }
        scenes.append(json);
    }
    QJsonArray tablesJson;
    for (const DatasetPtr& table : tables) {
        tablesJson.append(toJson(*table));
    }
    // Indenting would give every cell a line.
    const bool hasCells =
        std::ranges::any_of(tables, [](const DatasetPtr& table) { return !table->isBundled; });
    const QByteArray bytes =
        QJsonDocument({{"format", deckFormat}, {"scenes", scenes}, {"tables", tablesJson}})
            .toJson(hasCells ? QJsonDocument::Compact : QJsonDocument::Indented);
    if (bytes.size() > mostDeckMegabytes * qsizetype{1'000'000} || deck.size() > mostSlides) {
        throw UserError(App::tr("A scene file holds up to %1 scenes and %2 MB, and this would be larger.")
                            .arg(mostSlides)
                            .arg(mostDeckMegabytes));
    }
    checkJsonLimits(bytes, path);
    saveFile(path, bytes);
}

} // namespace sentei::app
