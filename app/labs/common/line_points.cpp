#include "app/labs/common/line_points.h"

#include "app/labs/common/dated_axis.h"
#include "app/labs/common/marks.h"
#include "app/labs/common/point_editing.h"

#include <algorithm>

namespace sentei::labs {
namespace {

void checkSquarable(const Column& column) {
    const Extent extent = Extent().add(column.values);
    const double size = std::max(-extent.low, extent.high);
    if (size > 1e70 || (size > 0 && size < 1e-70)) {
        throw UserError(
            tr("The numbers in “%1” are too large or too small for their squares to be drawn. Give them in other units.")
                .arg(QString::fromStdString(column.name)));
    }
}

LinePoints linePointsOf(SplitSample sample, int dataRowCount, const std::vector<Xy>& corners) {
    const auto axisOf = [&](const Column& column, double Xy::* coordinate) {
        Extent extent = Extent().add(column.values);
        for (const Xy& corner : corners) {
            extent.add(corner.*coordinate);
        }
        return datedLike(column, extent.axis(QString::fromStdString(column.name), 0.08));
    };
    LinePoints points{.sample = std::move(sample), .dataRowCount = dataRowCount};
    points.fit = points.unedited = LineFit(points.x(), points.y());
    points.xAxis = axisOf(points.sample.train.features.columns[0], &Xy::x);
    points.yAxis = axisOf(points.sample.train.target, &Xy::y);
    return points;
}

} // namespace

void LinePoints::describeIn(Frame& frame) const {
    sample.describeIn(frame);
    noteDrawnSample(frame, x().size());
}

LinePoints tableLinePoints(const TableChoice& choice) {
    return linePointsOf(chooseFromTable(choice, Task::Regression, RowsWithGaps::Drop),
                        choice.table->rowCount(), {});
}

LinePoints generatedLinePoints(const Sample& sample, const RowChoice& rows, const std::vector<Xy>& corners) {
    return linePointsOf(splitGenerated(sample, rows), static_cast<int>(sample.rowCount()), corners);
}

LinePoints withPlacedPoints(LinePoints points, const std::vector<PlacedPoint>& placed) {
    if (!placed.empty()) {
        placePoints(placed, points.dataRowCount, points.sample);
        points.fit = LineFit(points.x(), points.y());
    }
    checkSquarable(points.sample.train.features.columns[0]);
    checkSquarable(points.sample.train.target);
    return points;
}

LinePoints someLinePoints(const LinePoints& points, const std::vector<int>& indices) {
    LinePoints some{.sample = {.train = takeRows(points.sample.train, indices),
                               .notices = points.sample.notices,
                               .hints = points.sample.hints,
                               .choice = points.sample.choice,
                               .tableName = points.sample.tableName},
                    .unedited = points.unedited,
                    .xAxis = points.xAxis,
                    .yAxis = points.yAxis,
                    .dataRowCount = points.dataRowCount};
    for (const int index : indices) {
        some.sample.trainRows.push_back(points.sample.trainRows[index]);
    }
    some.fit = LineFit(some.x(), some.y());
    return some;
}

} // namespace sentei::labs
