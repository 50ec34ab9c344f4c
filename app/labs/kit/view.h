#pragma once

#include "app/labs/kit/context.h"
#include "app/labs/kit/setting.h"

namespace sentei::app {
enum class ScriptLanguage;
}

namespace sentei::labs {

/// Which of the user's tables can be shown, by rising reach.
enum class Tables { None, NumericTarget, AnyTarget };

/// One set of figures, with its controls. Its functions are pure.
struct View {
    /// These are its entry in the lab's choice of views. A lab's only view has neither. Nor has one that
    /// stands in for all the others while the scene has a table.
    QString id;
    QString label;
    /// With `None`, its conditions and functions see the scene without its table.
    Tables tables = Tables::None;
    /// Those that it shows, in order: its own, and the keys of those that it shares.
    std::vector<Setting> settings;

    /// Runs off the GUI thread. Throws `UserError` for a scene that it cannot show.
    Frame (*compute)(const Scene&, Context&) = nullptr;
    /// What a gesture on one of its figures does. Null if none does anything.
    Changes (*edit)(const Scene&, const Gesture&) = nullptr;
    /// Its generated rows, for the data panel. Null if it has none to list.
    Sample (*generatedRows)(const Scene&) = nullptr;
    /// A script that reproduces its fit with other libraries. Null if it offers none.
    QString (*script)(const Scene&, Context&, app::ScriptLanguage) = nullptr;
    /// Its predictions for a table of new rows, as CSV. Null if it offers none.
    QString (*predictions)(const Scene&, Context&, const Dataset& newRows) = nullptr;
};

} // namespace sentei::labs
