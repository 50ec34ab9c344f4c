#include "app/workspace/present_table.h"

#include "app/labs/kit/table_settings.h"

namespace sentei::app {

void PresentTable::follow(const labs::Lab& lab, const labs::Scene& scene) {
    if (lab.tables == labs::Tables::None) {
        return;
    }
    if (!scene.table || (scene.table->isBundled && !scene[labs::sharedSplitKey])) {
        labsApart_.insert(lab.id);
        return;
    }
    if (!chosen_.dataset || !haveOneOrigin(*chosen_.dataset, *scene.table)) {
        labsApart_.clear();
    }
    labsApart_.erase(lab.id);
    chosen_ = chosenIn(scene, chosen_);
}

labs::Scene PresentTable::bringAlong(const labs::Lab& lab, const labs::Scene& scene) const {
    if (!chosen_.dataset || lab.tables == labs::Tables::None || labsApart_.contains(lab.id)) {
        return scene;
    }
    // A scene from a file keeps its own way of splitting for as long as the choice stands.
    const bool isThere = scene.table == chosen_.dataset && chosenIn(scene, chosen_) == chosen_;
    return isThere ? scene : sceneOnTable(lab, scene, chosen_);
}

bool haveOneOrigin(const Dataset& first, const Dataset& second) {
    return first.name == second.name && first.path == second.path;
}

} // namespace sentei::app
