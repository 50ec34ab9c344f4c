#pragma once

#include "app/data/dataset.h"
#include "widgets/model/value.h"

#include <map>

namespace sentei::labs {

// Labs speak in the values of widgets/model, about the tables of app/data.
using namespace ui;
using namespace app;

/// Everything that decides what a lab shows.
struct Scene {
    QString lab;
    std::map<QString, Value> values;
    /// Null where the lab generates its own data.
    DatasetPtr table;

    bool operator==(const Scene&) const = default;

    /// Throws `std::logic_error` for an id that the scene lacks.
    const Value& at(const QString& id) const;
    template <typename Type>
    const Type& get(const QString& id) const {
        return std::get<Type>(at(id));
    }
    double number(const QString& id) const { return get<double>(id); }
    int integer(const QString& id) const { return static_cast<int>(get<double>(id)); }
    bool isOn(const QString& id) const { return get<bool>(id); }
    const QString& text(const QString& id) const { return get<QString>(id); }
    /// What a choice stands for: `meaning<Side>("side", {{"left", Side::Left}, {"right", Side::Right}})`.
    template <typename Type>
    Type meaning(const QString& id, const std::map<QString, Type>& byChoice) const {
        return byChoice.at(text(id));
    }

    /// The lab, the table, and those of these values that the scene has.
    Scene only(const QStringList& ids) const;
};

} // namespace sentei::labs
