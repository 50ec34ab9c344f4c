#pragma once

#include "app/labs/kit/view.h"

namespace sentei::labs {

enum class Section { Start, Regression, Penalties, Trees, Practice };

/// What a lab says of itself.
struct LabDeclaration {
    QString id;
    Section section = Section::Start;
    QString title;
    QString question;
    /// What the mouse can do here.
    QString tips;
    /// The bundled table that it opens on; empty if it opens on generated data.
    QString openingTable;
    /// The help of the choice of views, if there are several.
    QString viewHelp;
    /// Those that two views or more show, in the order of their controls. Each has one value for all views.
    std::vector<Setting> sharedSettings;
    /// It opens on the first.
    std::vector<View> views;
};

/// A lab as the window, the command line and the files use it.
struct Lab : LabDeclaration {
    explicit Lab(LabDeclaration declaration);

    /// The choice of views, then every other setting once, in the order of their controls. A lab that takes
    /// tables has all of `travellingSettings`, listed or not.
    std::vector<Setting> settings;
    /// The most that any of its views takes.
    Tables tables = Tables::None;

    /// Null if there is none.
    const Setting* findSetting(const QString& parameterId) const;
    /// Throws `UserError`, which lists the right ids, if there is none.
    const Setting& setting(const QString& parameterId) const;

    const View& viewOf(const Scene& scene) const;
    /// Whether the setting's control is on show in this scene.
    bool shows(const Setting& setting, const Scene& scene) const;
    /// Whether the scene's view would use a table, and let the user choose its columns.
    bool offersTables(const Scene& scene) const;

    /// Those of the scene's view. It must have a script, to be asked for one.
    Frame compute(const Scene& scene, Context& context) const;
    Changes edit(const Scene& scene, const Gesture& gesture) const;
    QString script(const Scene& scene, Context& context, app::ScriptLanguage language) const;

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
