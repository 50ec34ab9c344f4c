#include "app/labs/kit/point_editing.h"

#include <QCoreApplication>

#include <algorithm>

namespace sentei::labs {

Setting placedSetting() {
    return Setting::of(Parameter::Type::Points, "placed",
                       QCoreApplication::translate("PointEditing", "Points moved or added"))
        .help(QCoreApplication::translate("PointEditing", "Points that were dragged or added by hand."))
        .resetBy({"table", "target", "feature"});
}

void placePoints(const Scene& scene, int rowCount, SplitSample& sample) {
    std::vector<double>& x = sample.train.features.columns[0].values;
    std::vector<double>& y = sample.train.target.values;
    for (const PlacedPoint& point : scene.get<std::vector<PlacedPoint>>("placed")) {
        const auto index = std::ranges::find(sample.trainRows, point.row) - sample.trainRows.begin();
        if (index < std::ssize(x)) {
            x[index] = point.at.x;
            y[index] = point.at.y;
        } else if (point.row >= rowCount) {
            x.push_back(point.at.x);
            y.push_back(point.at.y);
            sample.trainRows.push_back(point.row);
        }
    }
}

Changes editPoints(const Scene& scene, const Gesture& gesture, int rowCount) {
    auto placed = scene.get<std::vector<PlacedPoint>>("placed");
    const int row = gesture.link.row;
    const auto existing = std::ranges::find(placed, row, &PlacedPoint::row);

    if (gesture.handle == newPointHandle && gesture.kind == Gesture::Kind::Click) {
        int unused = rowCount;
        for (const PlacedPoint& point : placed) {
            unused = std::max(unused, point.row + 1);
        }
        placed.push_back({unused, gesture.at});
    } else if (gesture.handle == pointHandle && gesture.kind == Gesture::Kind::Drag) {
        (existing == placed.end() ? placed.emplace_back() : *existing) = {row, gesture.at};
    } else if (gesture.handle == pointHandle && gesture.kind == Gesture::Kind::Remove) {
        auto leftOut = scene.get<std::vector<int>>("left_out");
        if (existing != placed.end()) {
            placed.erase(existing);
        }
        if (row < rowCount) {
            leftOut.push_back(row);
        }
        return {{"placed", placed}, {"left_out", leftOut}};
    }
    return {{"placed", placed}};
}

} // namespace sentei::labs
