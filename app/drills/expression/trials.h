#pragma once

#include "app/drills/expression/expression.h"
#include "app/drills/expression/small_matrix.h"

#include <map>
#include <optional>

namespace sentei::drills::algebra {

/// Random values for some symbols, on which expressions are compared. They are the same every time. There
/// are enough to fall on each side of a kink, and N is above D by varying amounts.
class Trials {
public:
    /// Only values that make the scalar `positive` so are kept.
    Trials(const Symbols& symbols, const std::optional<Expression>& positive);

    /// Whether the two have shapes that fit and are alike, and the same value in every trial.
    bool agree(const Expression& one, const Expression& other) const;
    /// Whether an expression whose shapes fit has a finite value in some trial.
    bool hasValue(const Expression& expression) const;

    using Values = std::map<QString, SmallMatrix>;

private:
    std::vector<Values> trials_;
};

} // namespace sentei::drills::algebra
