#include "app/labs/logistic/figures.h"

#include "app/labs/common/graph.h"
#include "app/labs/common/point_editing.h"
#include "app/labs/logistic/two_classes.h"

#include <algorithm>
#include <set>

namespace sentei::labs::logistic_lab {

Style classStyle(int level, Emphasis emphasis) {
    return {.role = Role::Category, .emphasis = emphasis, .index = level};
}

std::vector<Dots> classDots(const SplitSample& rows, std::span<const double> x, std::span<const double> y,
                            bool isDragged) {
    const Column& target = rows.train.target;
    std::vector<Dots> groups;
    for (const int level : {0, 1}) {
        groups.push_back({.style = classStyle(level, emphasisForCount(x.size())),
                          .name = className(target, level),
                          .handle = isDragged ? pointHandle : QString()});
    }
    for (const int index : drawnRows(x.size())) {
        Dots& dots = groups[static_cast<std::size_t>(target.values[index])];
        dots.points.push_back({x[index], y[index]});
        dots.links.push_back({.row = rows.trainRows[index]});
    }
    return groups;
}

bool hasFewValues(const Column& column) {
    constexpr std::size_t few = 10;
    std::set<double> distinct;
    for (const double value : column.values) {
        if (!isGap(value) && distinct.insert(value).second && distinct.size() > few) {
            return false;
        }
    }
    return true;
}

Axis probabilityAxis(const Column& target, double spare) {
    return {tr("probability of %1").arg(className(target, 1)), -spare, 1 + spare};
}

Table placesTable(const std::vector<double>& places) {
    return {{{"x", places}}};
}

std::vector<double> placesForCurve(const Axis& axis, const LogisticModel& model) {
    std::vector<double> rise;
    for (const double logOdds : evenlySpaced(-7, 7, 43)) {
        rise.push_back((logOdds - model.intercept()) / model.coefficients().front());
    }
    std::vector<double> places = placesAlong(axis, 60, rise);
    std::ranges::sort(places);
    return places;
}

Curve probabilityCurve(const Axis& axis, const LogisticModel& model, Style style, const QString& name) {
    const std::vector<double> places = placesForCurve(axis, model);
    return {.style = style, .name = name, .points = zipped(places, model.probabilities(placesTable(places)))};
}

QString oneClassSentence() {
    return tr("Every training row now has the same class, so there is nothing to tell apart.");
}

} // namespace sentei::labs::logistic_lab
