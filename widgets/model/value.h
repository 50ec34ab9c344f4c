#pragma once

#include <QString>
#include <QStringList>

#include <variant>
#include <vector>

namespace sentei::ui {

/// Not QPointF, whose comparison is fuzzy and would call tiny data unchanged.
struct Xy {
    double x = 0;
    double y = 0;

    bool operator==(const Xy&) const = default;
};

/// A row that the user has moved to, or added at, `at`.
struct PlacedPoint {
    int row = 0;
    Xy at;

    bool operator==(const PlacedPoint&) const = default;
};

/// A parameter's value. `Parameter::Type` says which alternative it holds.
using Value = std::variant<double, bool, QString, QStringList, std::vector<int>, std::vector<PlacedPoint>>;

} // namespace sentei::ui
