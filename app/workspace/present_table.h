#pragma once

#include "app/scenes/opening.h"

#include <map>
#include <set>

namespace sentei::app {

/// The table that travels from lab to lab, and the labs that the user has taken off it.
class PresentTable {
public:
    /// Its dataset is null until a table is opened.
    const ChosenTable& chosen() const { return chosen_; }

    /// Takes note of the scene on show: its table becomes the present one, unless it is the lab's own
    /// example.
    void follow(const labs::Lab& lab, const labs::Scene& scene);
    /// Makes the scene's table its lab's own example, as a lesson's or a question's is, unless it is the
    /// present one.
    void takeAsExample(const labs::Scene& scene);
    /// The scene on the present table, if its lab takes tables and has not been taken off this one. A pruned
    /// tree of classes comes along too, so that one lab can score what another has grown.
    labs::Scene bringAlong(const labs::Lab& lab, const labs::Scene& scene) const;

private:
    ChosenTable chosen_;
    std::set<QString> labsApart_;
    /// By lab.
    std::map<QString, DatasetPtr> examples_;
    /// How the last tree of classes on this very choice was grown and pruned; empty if there was none.
    std::map<QString, labs::Value> tree_;
};

/// Whether both come from one file or set, though their columns or types may differ.
bool haveOneOrigin(const Dataset& first, const Dataset& second);

} // namespace sentei::app
