#include "app/cli/scene_options.h"

#include "app/cli/table_options.h"
#include "app/common/translation.h"
#include "app/labs/catalogue.h"
#include "app/labs/kit/table_settings.h"
#include "app/scenes/opening.h"
#include "app/tables/first_choice.h"
#include "app/window/preferences.h"
#include "widgets/model/parameter_text.h"

#include <algorithm>

namespace sentei::app {
namespace {

using labs::Scene;

/// As for a fit, --ignore outranks a list of features.
QStringList withoutIgnored(const Invocation& call, const Dataset& table, const QStringList& features) {
    if (!call.has("ignore") || features.isEmpty()) {
        return features;
    }
    const std::vector<int> ignored = table.columns(call.list("ignore"));
    QStringList kept;
    for (const int column : table.columns(features)) {
        if (std::ranges::count(ignored, column) == 0) {
            kept << table.columnName(column);
        }
    }
    if (kept.isEmpty()) {
        throw UserError(App::tr("%1 has no column left to use as a feature.").arg(table.name));
    }
    return kept;
}

/// The last value that --set gives to a parameter, as typed.
QString typedFor(const Invocation& call, const QString& id) {
    QString text;
    for (const QString& assignment : call.values("set")) {
        if (assignment.section(u'=', 0, 0).trimmed() == id) {
            text = assignment.section(u'=', 1).trimmed();
        }
    }
    return text;
}

bool takesSeveralFeatures(const labs::View& view) {
    return std::ranges::any_of(view.settings, [](const labs::Setting& setting) {
        return setting.parameter.id == QLatin1String(labs::featuresKey.id);
    });
}

/// A lab may have views of one feature and views of several. Several features open one of the latter.
std::map<QString, ui::Value> featureValues(const labs::Lab& lab, const Scene& scene,
                                           const QStringList& features) {
    if (lab.findSetting(labs::featureKey.id) == nullptr) {
        return {labs::featuresKey.to(features)};
    }
    const std::vector<int> columns = scene.table->columns(features);
    const auto ofSeveral = std::ranges::find_if(lab.views, takesSeveralFeatures);
    std::map<QString, ui::Value> values;
    if (ofSeveral != lab.views.end()) {
        values.insert(labs::featuresKey.to(features));
    }
    if (columns.size() == 1) {
        values.insert(labs::featureKey.to(scene.table->columnName(columns.front())));
    } else if (ofSeveral == lab.views.end()) {
        throw UserError(App::tr("The lab %1 takes one feature, and --features names %2.")
                            .arg(lab.id)
                            .arg(columns.size()));
    } else if (!takesSeveralFeatures(lab.viewOf(scene))) {
        values["view"] = ofSeveral->id;
    }
    return values;
}

std::map<QString, ui::Value> columnValues(const Invocation& call, const labs::Lab& lab, const Scene& scene) {
    const DatasetPtr& table = scene.table;
    std::map<QString, ui::Value> values;
    if (!table && (call.has("target") || call.has("features"))) {
        throw UserError(App::tr("--target and --features name columns of a table, so they need --data."));
    }
    if (const auto target = call.text("target")) {
        values[lab.setting("target").parameter.id] = *target;
    }
    if (call.has("features")) {
        values.merge(featureValues(lab, scene, withoutIgnored(call, *table, call.list("features"))));
    }
    return values;
}

/// `base`, on `table` unless that is null, with the call's columns and values.
Scene sceneOf(const Invocation& call, const labs::Lab& lab, const Scene& base, const DatasetPtr& table) {
    if (table && lab.tables == labs::Tables::None) {
        throw UserError(App::tr("The lab %1 takes no table.").arg(lab.id));
    }
    Scene scene = table ? lab.withTable(base, table) : base;
    std::map<QString, ui::Value> values = columnValues(call, lab, scene);
    for (const QString& assignment : call.values("set")) {
        if (!assignment.contains(u'=')) {
            throw UserError(App::tr("--set takes KEY=VALUE, not “%1”.").arg(assignment));
        }
        const ui::Parameter& parameter = lab.setting(assignment.section(u'=', 0, 0).trimmed()).parameter;
        const QString text = assignment.section(u'=', 1);
        const std::optional<ui::Value> value = ui::readValue(parameter, text);
        if (!value) {
            throw UserError(ui::refusal(parameter, parameter.id, text));
        }
        values[parameter.id] = *value;
    }
    return lab.withValues(std::move(scene), values);
}

} // namespace

QList<QCommandLineOption> sceneOptions() {
    const QList<QCommandLineOption> options{
        {"data", App::tr("A table, or the name of a bundled one."), "FILE|NAME"},
        {"target", App::tr("The column to predict."), "COL"},
        {"features", App::tr("The columns to predict from."), "A,B"},
        {"set", App::tr("Sets a parameter of the lab; “sentei labs” lists them. May be repeated."),
         "KEY=VALUE"},
        {"theme", App::tr("The colours."), lookIds().join(u'|')}};
    return options + ignoreAndCategoricalOptions() + tableOptions();
}

DatasetPtr tableOf(const Invocation& call, const QString& fileOrName) {
    return fileOrName.isEmpty() ? nullptr : openWithNotices(call, fileOrName, readOptionsOf(call));
}

TargetUse targetUseOf(const Invocation& call, const labs::Lab* lab) {
    const QString set = typedFor(call, labs::targetKey.id);
    const QString name = set.isEmpty() ? call.text("target").value_or(QString()) : set;
    const bool needsNumbers = lab != nullptr && lab->tables == labs::Tables::NumericTarget;
    const bool isForLabOfNumbers = !name.isEmpty() && needsNumbers;
    return {name, !isForLabOfNumbers && typedFor(call, labs::taskKey.id) != u"regression", needsNumbers};
}

Scene sceneWithOptions(const Invocation& call, const labs::Lab& lab, Scene base, const DatasetPtr& table,
                       bool hasAutoRoles) {
    TargetUse target = targetUseOf(call, &lab);
    if (table) {
        return sceneOf(call, lab, base, withColumnOptions(call, table, target, hasAutoRoles));
    }
    if (base.table) {
        // It is the same table still, so the scene keeps what it chose from it.
        target.name = target.name.isEmpty() ? base[labs::targetKey] : target.name;
        base.table = withColumnOptions(call, base.table, target, hasAutoRoles);
        base.values[labs::featuresKey.id] = withoutIgnored(call, *base.table, base[labs::featuresKey]);
    } else if (call.has("derive") || call.has("ignore") || call.has("categorical")) {
        throw UserError(
            App::tr("--derive, --ignore and --categorical name columns of a table, so they need --data."));
    }
    return sceneOf(call, lab, base, nullptr);
}

Scene sceneForWindow(const Invocation& call, const QString& fileOrName) {
    const bool asksForRoles = wantsAutoRoles(call);
    const std::vector<labs::Lab> all = labs::allLabs();
    const labs::Lab named = labs::labNamed(call.text("lab").value_or(all.front().id));
    if (fileOrName.isEmpty()) {
        return sceneWithOptions(call, named, openingSceneOf(named), nullptr, asksForRoles);
    }
    const TargetUse target = targetUseOf(call, call.has("lab") ? &named : nullptr);
    const DatasetPtr table = withColumnOptions(call, tableOf(call, fileOrName), target, true);
    ChosenTable chosen = firstChoiceOf(table);
    chosen.target = target.name.isEmpty() ? table->defaultTarget : target.name;
    if (table->totalRow) {
        chosen.leftOutRows = {*table->totalRow};
    }
    const labs::Lab& lab =
        call.has("lab") ? named : labFor({table, chosen.target, call.list("features")}, all);
    return sceneOf(call, lab, sceneOnTable(lab, openingSceneOf(lab), chosen), table);
}

std::optional<ui::Look> lookOf(const Invocation& call) {
    const std::optional<int> index = call.choiceIndex("theme", lookIds());
    return index ? std::optional(static_cast<ui::Look>(*index)) : std::nullopt;
}

} // namespace sentei::app
