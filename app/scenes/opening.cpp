#include "app/scenes/opening.h"

#include "app/labs/kit/table_settings.h"
#include "app/tables/reading/open_dataset.h"

#include <algorithm>

namespace sentei::app {

using labs::Lab;

namespace {

/// In an order in which none resets an earlier one.
labs::Changes changesFor(const Lab& lab, const ChosenTable& chosen) {
    using namespace labs;
    Changes changes{targetKey.to(chosen.target),   featuresKey.to(chosen.features),
                    featureKey.to(chosen.feature), taskKey.to(chosen.task),
                    holdoutKey.to(chosen.holdout), testRowsKey.to(chosen.testRows),
                    foldsKey.to(chosen.folds),     seedKey.to(chosen.seed),
                    sharedSplitKey.to(true),       leftOutKey.to(chosen.leftOutRows)};
    std::erase_if(changes, [&](const Change& change) { return lab.findSetting(change.first) == nullptr; });
    return changes;
}

} // namespace

labs::Scene openingSceneOf(const Lab& lab) {
    return lab.openingScene(lab.openingTable.isEmpty() ? nullptr : bundledDataset(lab.openingTable));
}

bool suits(const Lab& lab, const ChosenTable& chosen) {
    if (lab.tables != labs::Tables::NumericTarget) {
        return lab.tables == labs::Tables::AnyTarget;
    }
    const std::optional<int> target =
        chosen.dataset->findColumn(chosen.target.isEmpty() ? chosen.dataset->defaultTarget : chosen.target);
    return !target || !chosen.dataset->table.columns[*target].isCategory();
}

const Lab& labFor(const ChosenTable& chosen, const std::vector<Lab>& all) {
    const Dataset& table = *chosen.dataset;
    const auto holdsNumbers = [&](const QString& name) {
        const std::optional<int> column = table.findColumn(name);
        return column && table.info[*column].type == ColumnType::Number;
    };
    const QStringList used =
        chosen.features.isEmpty() ? table.columnNames() : chosen.features + QStringList(chosen.target);
    const bool isCurve = used.size() == 2 && std::ranges::all_of(used, holdsNumbers);
    return *std::ranges::find(all, isCurve ? "polynomial" : "pruning", &Lab::id);
}

labs::Scene sceneOnTable(const Lab& lab, const labs::Scene& scene, const ChosenTable& chosen) {
    labs::Scene onTable = lab.withTable(scene, chosen.dataset);
    if (const labs::Setting* view = lab.findSetting(labs::viewKey.id);
        view && scene.table != chosen.dataset) {
        for (const ui::Choice& choice : view->parameter.choices) {
            onTable =
                lab.offersTables(onTable) ? onTable : lab.changed(onTable, {labs::viewKey.to(choice.id)});
        }
    }
    return lab.changed(onTable, changesFor(lab, chosen));
}

labs::Scene sceneOnExample(const Lab& lab, const labs::Scene& scene) {
    const labs::Scene opening = openingSceneOf(lab);
    labs::Changes changes = changesFor(lab, {});
    for (auto& [id, value] : changes) {
        value = opening.at(id);
    }
    return lab.changed(lab.withTable(scene, opening.table), changes);
}

ChosenTable chosenIn(const labs::Scene& scene, const ChosenTable& earlier) {
    using namespace labs;
    const bool keepsTarget = earlier.dataset == scene.table && earlier.target == scene[targetKey];
    const ChosenTable rest = keepsTarget ? earlier : ChosenTable();
    const QString feature = earlier.features == scene[featuresKey] ? rest.feature : QString();
    return {.dataset = scene.table,
            .target = scene[targetKey],
            .features = scene[featuresKey],
            .leftOutRows = scene[leftOutKey],
            .feature = scene.values.contains(featureKey.id) ? scene[featureKey] : feature,
            .task = scene.values.contains(taskKey.id) ? scene[taskKey] : rest.task,
            .holdout = scene[holdoutKey],
            .testRows = scene[testRowsKey],
            .folds = scene[foldsKey],
            .seed = scene[seedKey]};
}

} // namespace sentei::app
