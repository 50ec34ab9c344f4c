#pragma once

#include "app/labs/kit/vocabulary.h"

#include <algorithm>
#include <type_traits>
#include <vector>

namespace sentei::labs {

/// A value to set, by the parameter's id.
using Change = std::pair<QString, Value>;
/// In order.
using Changes = std::vector<Change>;

/// A parameter of any type. Its id is a string only in files, flags and lessons, where it never changes.
struct AnyKey {
    const char* id = nullptr;
};

/// A parameter with its type: `constexpr Key<double> rhoKey{"rho"}`. Besides `double`, `int` and `bool`, a
/// `QString` is a column, a `QStringList` columns or tree nodes, and a vector rows or placed points.
template <typename Type>
struct Key : AnyKey {
    using Stored = std::conditional_t<std::is_same_v<Type, int>, double, Type>;

    constexpr explicit Key(const char* parameterId) : AnyKey{parameterId} {}

    Type read(const Value& value) const { return static_cast<Type>(std::get<Stored>(value)); }
    Change to(const Type& value) const { return {id, static_cast<Stored>(value)}; }
};

template <typename Enum>
struct Option {
    Enum value;
    QString id;
    QString label;
};

/// The one table of an enum's ids and labels.
template <typename Enum>
using Options = std::vector<Option<Enum>>;

/// A choice: `constexpr Key<PenaltyKind> penaltyKey{"penalty", penaltyOptions}`.
template <typename Enum>
    requires std::is_enum_v<Enum>
struct Key<Enum> : AnyKey {
    constexpr Key(const char* parameterId, Options<Enum> (*table)()) : AnyKey{parameterId}, options(table) {}

    Enum read(const Value& value) const {
        return find(ids(), std::get<QString>(value), &Option<Enum>::id).value;
    }
    Change to(Enum value) const { return {id, idOf(value)}; }
    QString idOf(Enum value) const { return find(ids(), value, &Option<Enum>::value).id; }
    QString labelOf(Enum value) const { return find(options(), value, &Option<Enum>::value).label; }

    Options<Enum> (*options)();

private:
    /// Made once, since only the labels follow the language.
    const Options<Enum>& ids() const {
        static const Options<Enum> table = options();
        return table;
    }

    template <typename Field>
    static const Option<Enum>& find(const Options<Enum>& all, const Field& wanted,
                                    Field Option<Enum>::* field) {
        return all.at(std::ranges::find(all, wanted, field) - all.begin());
    }
};

/// The id of the open view, in a lab that has several.
inline constexpr Key<QString> viewKey{"view"};
/// The column to predict. A view that shows it offers the list of tables.
inline constexpr Key<QString> targetKey{"target"};
/// Stands for the scene's table among the things that reset a setting.
inline constexpr AnyKey tableKey{"table"};

} // namespace sentei::labs
