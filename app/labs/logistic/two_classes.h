#pragma once

#include "app/labs/common/table_choice.h"
#include "app/labs/logistic/lab.h"

#include <vector>

// The rows that the views learn from. Their target always has two levels, of which the second is positive.

namespace sentei::labs::logistic_lab {

/// Of the table's target, one class against the rest if it has more than two, and numbers by whether they are
/// above the training rows' median; a notice says which. Throws `UserError` unless the training rows then
/// hold both classes.
SplitSample twoClassesOfTable(const TableChoice& choice, const QString& positive, RowsWithGaps gaps);

/// `normalClassesSample`, with its means `distance` apart along the unit vector `direction`.
Staged<SplitSample> normalClassRows(const Scene& scene, Context& context,
                                    const std::vector<double>& direction, double distance, int rows,
                                    const RowChoice& choice);

/// From all the features of the scene's table, gaps and all, or else `normalClassRows`.
Staged<SplitSample> classRows(const Scene& scene, Context& context, const std::vector<double>& direction,
                              int rows);

/// The same test rows, ready for logistic regression: with gaps filled, and with at most `mostRows` training
/// rows and as many features as fit quickly. Notices say what was done.
SplitSample rowsForLogistic(const SplitSample& rows, int mostRows, int seed);

/// The training rows of `ready`, which `rowsForLogistic` made of `given`, with their gaps again.
Sample trainingRowsBeforeFilling(const SplitSample& given, const SplitSample& ready);

/// With the dragged points of one feature, each in the class that it is nearer to.
SplitSample withPlacedClasses(const SplitSample& rows, const std::vector<PlacedPoint>& placed);
/// A drag of a point. Points are not added or deleted here, since the views differ in their rows.
Changes dragPoint(const Scene& scene, const Gesture& gesture);

QString className(const Column& target, int level);
bool holdsBothClasses(const Column& target);

} // namespace sentei::labs::logistic_lab
