#pragma once

#include "app/labs/common/split_sample.h"
#include "app/labs/logistic/lab.h"
#include "core/linear/logistic_model.h"

#include <span>
#include <vector>

// What several views draw alike.

namespace sentei::labs::logistic_lab {

Style classStyle(int level, Emphasis emphasis = Emphasis::Normal);

/// The training rows at (x, y), in a group for each class. With `isDragged`, the user can move them.
std::vector<Dots> classDots(const SplitSample& rows, std::span<const double> x, std::span<const double> y,
                            bool isDragged);

/// Whether so few different numbers occur that their rows pile up.
bool hasFewValues(const Column& column);

/// The probability of the positive class, with room above 1 and below 0.
Axis probabilityAxis(const Column& target, double spare);

/// A table of one column with these values, for a model of one feature to predict.
Table placesTable(const std::vector<double>& places);

/// Places along `axis`, crowded where a model of one feature rises from 0 to 1.
std::vector<double> placesForCurve(const Axis& axis, const LogisticModel& model);
Curve probabilityCurve(const Axis& axis, const LogisticModel& model, Style style, const QString& name);

/// The sentence for training rows that were all dragged into one class.
QString oneClassSentence();

} // namespace sentei::labs::logistic_lab
