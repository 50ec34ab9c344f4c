#include "app/labs/kit/lab.h"

#include "app/labs/kit/table_settings.h"

#include <algorithm>
#include <ranges>

namespace sentei::labs {
namespace {

void resetDependents(const Lab& lab, Scene& scene, const QString& changedId) {
    for (const Setting& setting : lab.settings) {
        if (setting.resetters.contains(changedId)) {
            scene.values[setting.id()] = setting.parameter.initial;
        }
    }
}

const Setting* settingAmong(const std::vector<Setting>& settings, const QString& id) {
    const auto found = std::ranges::find(settings, id, &Setting::id);
    return found == settings.end() ? nullptr : &*found;
}

/// Each of a view's own settings goes just before the next shared one in its list.
void addOwnSettings(std::vector<Setting>& all, const View& view) {
    auto place = all.end();
    for (const Setting& listed : std::views::reverse(view.settings)) {
        const auto shared = std::ranges::find(all, listed.id(), &Setting::id);
        place = shared == all.end() ? all.insert(place, listed) : shared;
    }
}

Setting viewChoice(const LabDeclaration& lab) {
    Setting choice(viewKey);
    choice.parameter = {.id = viewKey.id,
                        .type = Parameter::Type::Choice,
                        .label = tr("View"),
                        .help = lab.viewHelp,
                        .initial = lab.views.front().id};
    for (const View& view : lab.views) {
        if (!view.id.isEmpty()) {
            choice.parameter.choices.push_back({view.id, view.label});
        }
    }
    return choice;
}

/// Calls `use` with the scene as the view sees it.
auto asSeenBy(const View& view, const Scene& scene, const auto& use) {
    return view.tables == Tables::None && scene.table ? use(Scene{scene.lab, scene.values}) : use(scene);
}

} // namespace

Lab::Lab(LabDeclaration declaration) : LabDeclaration(std::move(declaration)), settings(sharedSettings) {
    for (const View& view : views) {
        addOwnSettings(settings, view);
        tables = std::max(tables, view.tables);
    }
    if (tables != Tables::None) {
        std::ranges::copy_if(travellingSettings(), std::back_inserter(settings),
                             [this](const Setting& each) { return findSetting(each.id()) == nullptr; });
    }
    if (views.size() > 1) {
        settings.insert(settings.begin(), viewChoice(*this));
    }
}

const Setting* Lab::findSetting(const QString& parameterId) const {
    return settingAmong(settings, parameterId);
}

const Setting& Lab::setting(const QString& parameterId) const {
    if (const Setting* found = findSetting(parameterId)) {
        return *found;
    }
    QStringList ids;
    for (const Setting& each : settings) {
        ids << each.id();
    }
    throw UserError(
        tr("The lab %1 has no parameter “%2”. Its parameters are %3.").arg(id, parameterId, ids.join(u", ")));
}

const View& Lab::viewOf(const Scene& scene) const {
    const auto standIn = std::ranges::find(views, QString(), &View::id);
    if (views.size() == 1 || (scene.table && standIn != views.end())) {
        return *standIn;
    }
    return views.at(std::ranges::find(views, scene[viewKey], &View::id) - views.begin());
}

bool Lab::shows(const Setting& setting, const Scene& scene) const {
    const View& view = viewOf(scene);
    const Setting* listed = settingAmong(view.settings, setting.id());
    if (listed == nullptr) {
        return setting.id() == viewKey.id && !view.id.isEmpty();
    }
    return asSeenBy(view, scene, [&](const Scene& seen) {
        const auto holds = [&](const Condition& condition) { return condition(seen); };
        return std::ranges::all_of(setting.conditions, holds) &&
               std::ranges::all_of(listed->conditions, holds);
    });
}

bool Lab::offersTables(const Scene& scene) const {
    const View* open = &viewOf(scene);
    return std::ranges::any_of(views, [&](const View& view) {
        return (&view == open || view.id.isEmpty()) && settingAmong(view.settings, targetKey.id) != nullptr;
    });
}

Frame Lab::compute(const Scene& scene, Context& context) const {
    const View& view = viewOf(scene);
    const Context::Run run(context, scene, view.id);
    return asSeenBy(view, scene, [&](const Scene& seen) { return view.compute(seen, context); });
}

Changes Lab::edit(const Scene& scene, const Gesture& gesture) const {
    const View& view = viewOf(scene);
    return view.edit == nullptr
               ? Changes()
               : asSeenBy(view, scene, [&](const Scene& seen) { return view.edit(seen, gesture); });
}

QString Lab::script(const Scene& scene, Context& context, app::ScriptLanguage language) const {
    const View& view = viewOf(scene);
    // As a view of its own, so that it shares the open view's stages and pushes none of them out.
    const Context::Run run(context, scene, QStringLiteral("script"));
    return asSeenBy(view, scene, [&](const Scene& seen) { return view.script(seen, context, language); });
}

Scene Lab::openingScene(DatasetPtr table) const {
    Scene scene{.lab = id, .table = std::move(table)};
    for (const Setting& each : settings) {
        scene.values[each.id()] = each.parameter.initial;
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
        resetDependents(*this, scene, tableKey.id);
    }
    return scene;
}

} // namespace sentei::labs
