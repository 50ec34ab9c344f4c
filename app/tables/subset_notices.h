#pragma once

#include "core/linear/subsets.h"

#include <QStringList>

namespace sentei::app {

/// Says why a search of `rows` rows stops short of all the columns, and when its criteria mean little.
QStringList subsetNotices(const SubsetProblem& problem, const SubsetSearch& search, SubsetMethod method,
                          std::size_t rows);

} // namespace sentei::app
