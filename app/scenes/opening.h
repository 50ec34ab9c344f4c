#pragma once

#include "app/labs/kit/lab.h"
#include "app/tables/chosen_table.h"

namespace sentei::app {

/// What a lab first shows, on its bundled table if it has one.
labs::Scene openingSceneOf(const labs::Lab& lab);

/// Whether the lab takes tables, and can predict this one's target.
bool suits(const labs::Lab& lab, const ChosenTable& chosen);

/// The lab that shows the table best: a curve for one column of numbers against another, or else a tree.
const labs::Lab& labFor(const ChosenTable& chosen, const std::vector<labs::Lab>& all);

/// The scene on that table, with the choice and its shared split. A new table opens a view that uses it.
labs::Scene sceneOnTable(const labs::Lab& lab, const labs::Scene& scene, const ChosenTable& chosen);

/// The scene back on the lab's own example, with that example's rows, split and seed.
labs::Scene sceneOnExample(const labs::Lab& lab, const labs::Scene& scene);

/// What a scene on a table has chosen. `earlier` gives what its lab has no parameter for, while that still
/// holds.
ChosenTable chosenIn(const labs::Scene& scene, const ChosenTable& earlier = {});

} // namespace sentei::app
