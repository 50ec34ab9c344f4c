#include "app/workspace/present_table.h"

#include "app/labs/common/chosen_tree.h"
#include "app/labs/kit/table_settings.h"

#include <algorithm>
#include <utility>

namespace sentei::app {
namespace {

bool hasPrunedTree(const labs::Lab& lab) {
    return std::ranges::all_of(labs::prunedTreeKeys(),
                               [&](labs::AnyKey key) { return lab.findSetting(key.id) != nullptr; });
}

bool predictsTwoClasses(const ChosenTable& chosen) {
    const Dataset& table = *chosen.dataset;
    const std::optional<int> target =
        table.findColumn(chosen.target.isEmpty() ? table.defaultTarget : chosen.target);
    const Column& column = target ? table.table.columns[*target] : table.table.columns.back();
    return column.isCategory() ? column.levels.size() == 2 : chosen.task == Task::Classification;
}

} // namespace

void PresentTable::follow(const labs::Lab& lab, const labs::Scene& scene) {
    if (lab.tables == labs::Tables::None) {
        return;
    }
    const bool isGiven = examples_.contains(lab.id) && examples_.at(lab.id) == scene.table;
    if (!scene.table || ((scene.table->isBundled || isGiven) && !scene[labs::sharedSplitKey])) {
        labsApart_.insert(lab.id);
        return;
    }
    if (!chosen_.dataset || !haveOneOrigin(*chosen_.dataset, *scene.table)) {
        labsApart_.clear();
    }
    labsApart_.erase(lab.id);
    if (const ChosenTable before = std::exchange(chosen_, chosenIn(scene, chosen_)); before != chosen_) {
        tree_.clear();
    }
    if (hasPrunedTree(lab) && predictsTwoClasses(chosen_)) {
        for (const labs::AnyKey key : labs::prunedTreeKeys()) {
            tree_[key.id] = scene.at(key.id);
        }
    }
}

void PresentTable::takeAsExample(const labs::Scene& scene) {
    if (scene.table != chosen_.dataset) {
        examples_[scene.lab] = scene.table;
    }
}

labs::Scene PresentTable::bringAlong(const labs::Lab& lab, const labs::Scene& scene) const {
    if (!chosen_.dataset || lab.tables == labs::Tables::None || labsApart_.contains(lab.id)) {
        return scene;
    }
    // A scene from a file keeps its own way of splitting for as long as the choice stands.
    const bool isThere = scene.table == chosen_.dataset && chosenIn(scene, chosen_) == chosen_;
    const labs::Scene onTable = isThere ? scene : sceneOnTable(lab, scene, chosen_);
    return hasPrunedTree(lab) ? lab.withValues(onTable, tree_) : onTable;
}

bool haveOneOrigin(const Dataset& first, const Dataset& second) {
    return first.name == second.name && first.path == second.path;
}

} // namespace sentei::app
