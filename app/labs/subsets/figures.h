#pragma once

#include "app/labs/subsets/study.h"

#include <span>

namespace sentei::labs::subsets_lab {

/// Empty but for a line at the present size. A click sets `size`.
Plot plotAgainstSize(const Study& study, int size, const Axis& y);

/// One value for each size from 0.
Curve curveBySize(Role role, const QString& name, std::span<const double> values);

/// The study's RSS by size, on an axis that holds that of any subset.
Plot rssPlot(const Study& study, int size);

/// The columns' names from the top down, and the height of one of them.
Axis axisOfColumns(const SubsetData& data);
double heightOfColumn(const SubsetData& data, int column);

/// A dot for each column that each of the study's subsets holds. `name` may be empty.
Plot membersPlot(const Study& study, int size, const QString& name);
/// Adds another method's subsets to that, as rings.
void addRivalMembers(Plot& plot, const SubsetData& data, std::span<const Subset> subsets,
                     const QString& name);

QString bestName();

} // namespace sentei::labs::subsets_lab
