#pragma once

#include "app/labs/common/point_editing.h"
#include "app/labs/kit/context.h"
#include "core/linear/line_fit.h"

namespace sentei::labs {

/// Points of one feature, as generated or chosen from a table, with the user's edits and their best line.
struct LinePoints {
    SplitSample sample;
    LineFit fit;
    /// The rest are of the data before any edit, so that dragging a point moves nothing else.
    LineFit unedited;
    Axis xAxis;
    Axis yAxis;
    int dataRowCount = 0;

    const std::vector<double>& x() const { return sample.train.features.columns[0].values; }
    const std::vector<double>& y() const { return sample.train.target.values; }

    /// Passes on the notices and the hints, and says if only some of the points are drawn.
    void describeIn(Frame& frame) const;
};

LinePoints tableLinePoints(const TableChoice& choice);
/// With axes over the points and over `corners`, which hold them still while the data changes.
LinePoints generatedLinePoints(const Sample& sample, const RowChoice& rows, const std::vector<Xy>& corners);

/// The same points, moved and added to. Throws `UserError` for numbers whose squares a double cannot hold.
LinePoints withPlacedPoints(LinePoints points, const std::vector<PlacedPoint>& placed);

/// The scene's points with its edits: those of its table, or else `Generate(choice, rows)`.
template <auto Generate>
Staged<LinePoints> stagedLinePoints(const Scene& scene, Context& context, const auto& choice) {
    const RowChoice rows = RowChoice::of(scene);
    const auto unedited = hasTable(scene) ? context.stage<tableLinePoints>(TableChoice::ofOneFeature(scene))
                                          : context.stage<Generate>(choice, rows);
    return context.stage<withPlacedPoints>(unedited, scene[placedKey]);
}

/// Some of the points, by index, with their own best line.
LinePoints someLinePoints(const LinePoints& points, const std::vector<int>& indices);

} // namespace sentei::labs
