#pragma once

#include "app/labs/kit/scene.h"
#include "widgets/model/parameter.h"

#include <functional>

namespace sentei::labs {

using Condition = std::function<bool(const Scene&)>;

/// A parameter, and how it behaves in its lab. Declared as a chain:
/// `Setting::number("rho", label, 0.6).range(-0.99, 0.99, 0.01).help(…).underMore()`.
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
    /// It returns to its opening value when one of these changes. "table" stands for the scene's table.
    QStringList resetters;
    /// Setting it sets these too.
    std::map<QString, Value> consequences;

    static Setting number(const QString& id, const QString& label, double initial);
    static Setting integer(const QString& id, const QString& label, int initial);
    static Setting choice(const QString& id, const QString& label, std::vector<Choice> choices,
                          const QString& initial);
    static Setting toggle(const QString& id, const QString& label, bool initial);
    /// Any other type; it opens empty. A list that gestures fill shows a Clear button while it has entries.
    static Setting of(Parameter::Type type, const QString& id, const QString& label);

    Setting&& range(double minimum, double maximum, double step = 1) &&;
    Setting&& logRange(double minimum, double maximum, double decadesPerStep = 0.05) &&;
    Setting&& orZero() &&;
    Setting&& input(Parameter::Input kind) &&;
    Setting&& help(const QString& text) &&;
    Setting&& underMore() &&;
    Setting&& inDataList() &&;
    Setting&& when(Condition condition) &&;
    Setting&& resetBy(const QStringList& ids) &&;
    Setting&& alsoSets(const QString& id, Value value) &&;

    bool appliesTo(const Scene& scene) const;
};

bool hasTable(const Scene& scene);
bool isGenerated(const Scene& scene);
/// Holds while the choice `id` is one of `choices`.
Condition isOneOf(const QString& id, const QStringList& choices);

} // namespace sentei::labs
