#include "app/labs/kit/lab.h"

#include "app/data/user_error.h"

#include <QCoreApplication>

#include <algorithm>

namespace sentei::labs {
namespace {

void resetDependents(const Lab& lab, Scene& scene, const QString& changedId) {
    for (const Setting& setting : lab.settings) {
        if (setting.resetters.contains(changedId)) {
            scene.values[setting.parameter.id] = setting.parameter.initial;
        }
    }
}

} // namespace

const Setting* Lab::findSetting(const QString& parameterId) const {
    const auto found =
        std::ranges::find(settings, parameterId, [](const Setting& each) { return each.parameter.id; });
    return found == settings.end() ? nullptr : &*found;
}

const Setting& Lab::setting(const QString& parameterId) const {
    if (const Setting* found = findSetting(parameterId)) {
        return *found;
    }
    QStringList ids;
    for (const Setting& each : settings) {
        ids << each.parameter.id;
    }
    throw UserError(
        QCoreApplication::translate("Lab", "The lab %1 has no parameter “%2”. Its parameters are %3.")
            .arg(id, parameterId, ids.join(u", ")));
}

Scene Lab::openingScene(DatasetPtr table) const {
    Scene scene{.lab = id, .table = std::move(table)};
    for (const Setting& each : settings) {
        scene.values[each.parameter.id] = each.parameter.initial;
    }
    return scene;
}

Scene Lab::changed(Scene scene, const Changes& changes) const {
    for (const auto& [parameterId, value] : changes) {
        if (scene.at(parameterId) != value) {
            scene.values[parameterId] = value;
            resetDependents(*this, scene, parameterId);
        }
        for (const auto& [otherId, otherValue] : setting(parameterId).consequences) {
            scene.values[otherId] = otherValue;
        }
    }
    return scene;
}

Scene Lab::withValues(Scene scene, const std::map<QString, Value>& values) const {
    scene = changed(std::move(scene), Changes(values.begin(), values.end()));
    // Again, since one may have reset another. A value that was given outranks a consequence.
    for (const auto& [parameterId, value] : values) {
        scene.values[parameterId] = value;
        for (const auto& [otherId, otherValue] : setting(parameterId).consequences) {
            scene.values[otherId] = values.contains(otherId) ? values.at(otherId) : otherValue;
        }
    }
    return scene;
}

Changes Lab::resetOf(const QString& parameterId) const {
    Changes changes{{parameterId, setting(parameterId).parameter.initial}};
    for (const auto& [otherId, otherValue] : setting(parameterId).consequences) {
        changes.emplace_back(otherId, setting(otherId).parameter.initial);
    }
    return changes;
}

Scene Lab::withTable(Scene scene, DatasetPtr table) const {
    if (table != scene.table) {
        scene.table = std::move(table);
        resetDependents(*this, scene, QStringLiteral("table"));
    }
    return scene;
}

} // namespace sentei::labs
