#pragma once

#include "app/labs/kit/context.h"
#include "app/labs/kit/setting.h"
#include "widgets/model/gesture.h"

namespace sentei::app {
enum class ScriptLanguage;
}

namespace sentei::labs {

/// Values to set, in order.
using Changes = std::vector<std::pair<QString, Value>>;

struct Lab {
    enum class Section { Start, Regression, Penalties, Trees };
    enum class Tables { None, NumericTarget, AnyTarget };

    QString id;
    Section section = Section::Start;
    QString title;
    QString question;
    /// What the mouse can do here.
    QString tips;

    Tables tables = Tables::None;
    /// The bundled table that it opens on; empty if it opens on generated data.
    QString openingTable;
    /// In the order of their controls.
    std::vector<Setting> settings;

    /// Runs off the GUI thread. Throws `UserError` for a scene that it cannot show.
    Frame (*compute)(const Scene&, Context&) = nullptr;
    /// What a gesture on one of its figures does.
    Changes (*edit)(const Scene&, const Gesture&) = [](const Scene&, const Gesture&) { return Changes(); };
    /// Its generated rows, for the data panel. Null if it has none to list.
    Sample (*generatedRows)(const Scene&) = nullptr;
    /// A script that reproduces its fit with other libraries. Null if it offers none.
    QString (*script)(const Scene&, Context&, ScriptLanguage) = nullptr;

    /// Null if there is none.
    const Setting* findSetting(const QString& parameterId) const;
    /// Throws `UserError`, which lists the right ids, if there is none.
    const Setting& setting(const QString& parameterId) const;

    Scene openingScene(DatasetPtr table) const;
    /// The scene after the changes, and whatever they set or reset in turn.
    Scene changed(Scene scene, const Changes& changes) const;
    /// The scene with all of these values, none of which resets another.
    Scene withValues(Scene scene, const std::map<QString, Value>& values) const;
    /// What takes a parameter, and those that it sets, back to their opening values.
    Changes resetOf(const QString& parameterId) const;
    /// The scene on another table, or on generated data for null.
    Scene withTable(Scene scene, DatasetPtr table) const;
};

} // namespace sentei::labs
