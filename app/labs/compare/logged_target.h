#pragma once

#include "app/labs/compare/lab.h"

#include <optional>

namespace sentei::labs::compare_lab {

/// A target that was derived as log(x), log10(x), or either of x plus or minus a number.
struct LoggedTarget {
    /// The name of x.
    QString source;
    bool isDecimal = false;
    double shift = 0;

    /// The x whose target is this.
    double original(double logged) const;
};

/// Nothing for generated data, for classes, and for any other formula.
std::optional<LoggedTarget> loggedTargetOf(const DatasetPtr& table, const Column& target);

} // namespace sentei::labs::compare_lab
