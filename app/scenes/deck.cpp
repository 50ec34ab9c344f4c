#include "app/scenes/deck.h"

#include "app/common/save_file.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/labs/catalogue.h"
#include "app/scenes/json_limits.h"
#include "app/scenes/slide_json.h"
#include "app/scenes/table_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace sentei::app {
namespace {

constexpr int deckFormat = 2;
constexpr int mostDeckMegabytes = 250;
constexpr int mostSlides = 500;

} // namespace

QString shownTitleOf(const Slide& slide) {
    return slide.title.text().isEmpty() && !slide.isText() ? labs::labNamed(slide.scene.lab).title
                                                           : slide.title.text();
}

Deck openDeck(const QString& path) {
    const JsonNode top = JsonNode::open(path, deckFormat, mostDeckMegabytes);
    std::vector<DatasetPtr> tables;
    std::ranges::transform(top["tables"].items(mostSlides), std::back_inserter(tables), tableIn);
    const std::vector<labs::Lab> all = labs::allLabs();
    Deck deck;
    for (const JsonNode& node : top["scenes"].items(mostSlides)) {
        deck.push_back(slideIn(node, all, tables));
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
        QJsonObject json = toJson(slide);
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
