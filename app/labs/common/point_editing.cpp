#include "app/labs/common/point_editing.h"

#include "app/labs/common/settings.h"

#include <algorithm>

namespace sentei::labs {

Setting placedSetting() {
    return Setting::points(placedKey, tr("Points moved or added"))
        .help(tr("Points that were dragged or added by hand."))
        .resetBy({tableKey, targetKey, featureKey});
}

void placePoints(const std::vector<PlacedPoint>& placed, int rowCount, SplitSample& sample) {
    std::vector<double>& x = sample.train.features.columns[0].values;
    std::vector<double>& y = sample.train.target.values;
    for (const PlacedPoint& point : placed) {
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
    auto placed = scene[placedKey];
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
        auto leftOut = scene[leftOutKey];
        if (existing != placed.end()) {
            placed.erase(existing);
        }
        if (row < rowCount) {
            leftOut.push_back(row);
        }
        return {placedKey.to(placed), leftOutKey.to(leftOut)};
    }
    return {placedKey.to(placed)};
}

Changes editDataPoints(const Scene& scene, const Gesture& gesture) {
    return editPoints(scene, gesture, hasTable(scene) ? scene.table->rowCount() : scene[pointsKey]);
}

} // namespace sentei::labs
