#pragma once

#include "app/labs/kit/scene.h"

#include <functional>

namespace sentei::labs {

using Condition = std::function<bool(const Scene&)>;

/// Holds while the choice is one of these.
template <typename Enum, std::same_as<Enum>... More>
Condition isOneOf(Key<Enum> key, Enum first, More... more) {
    return [=](const Scene& scene) {
        const Enum chosen = scene[key];
        return ((chosen == first) || ... || (chosen == more));
    };
}

/// A parameter, and how it behaves in its lab. Declared as a chain:
/// `Setting::number(rhoKey, label, 0.6).range(-0.99, 0.99, 0.01).help(…).underMore()`.
struct Setting {
    enum class Place {
        Main,
        More,
        /// Its choices are the generated data in the window's list of data.
        DataList,
    };

    Parameter parameter;
    Place place = Place::Main;
    /// Its control shows only while all of these hold.
    std::vector<Condition> conditions;
    /// It returns to its opening value when one of these changes.
    QStringList resetters;
    /// Setting it sets these too.
    Changes consequences;

    /// In a view's list, a bare key stands for one of the lab's shared settings. It may add only `when`.
    Setting(const AnyKey& shared) : parameter{.id = shared.id} {}

    static Setting number(Key<double> key, const QString& label, double initial);
    static Setting integer(Key<int> key, const QString& label, int initial);
    static Setting toggle(Key<bool> key, const QString& label, bool initial);
    /// It offers the enum's whole table, but for those `without`.
    template <typename Enum>
    static Setting choice(Key<Enum> key, const QString& label, Enum initial,
                          const std::vector<Enum>& without = {}) {
        Setting setting(key, Parameter::Type::Choice, label, key.idOf(initial));
        for (const Option<Enum>& option : key.options()) {
            if (std::ranges::find(without, option.value) == without.end()) {
                setting.parameter.choices.push_back({option.id, option.label});
            }
        }
        return setting;
    }
    /// These open empty, which lets the lab choose.
    static Setting column(Key<QString> key, const QString& label);
    static Setting columns(Key<QStringList> key, const QString& label);
    static Setting newCase(Key<QStringList> key, const QString& label);
    /// Lists that gestures fill. Each shows a Clear button while it has entries.
    static Setting nodes(Key<QStringList> key, const QString& label);
    static Setting rows(Key<std::vector<int>> key, const QString& label);
    static Setting points(Key<std::vector<PlacedPoint>> key, const QString& label);

    Setting&& range(double minimum, double maximum, double step = 1) &&;
    Setting&& logRange(double minimum, double maximum, double decadesPerStep = 0.05) &&;
    Setting&& orZero() &&;
    Setting&& input(Parameter::Input kind) &&;
    Setting&& help(const QString& text) &&;
    Setting&& underMore() &&;
    Setting&& inDataList() &&;
    Setting&& when(Condition condition) &&;
    Setting&& resetBy(const std::vector<AnyKey>& keys) &&;
    Setting&& alsoSets(Change change) &&;

    const QString& id() const { return parameter.id; }
    /// For a drag: sets the value in its range, and on a notch of its slider, that is nearest to `number`.
    Change toNearest(double number) const { return {id(), nearestAllowed(parameter, number)}; }

private:
    Setting(AnyKey key, Parameter::Type type, const QString& label, Value initial);
    Setting&& whileFilled() &&;
};

} // namespace sentei::labs
