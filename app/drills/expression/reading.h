#pragma once

#include "app/drills/expression/expression.h"

#include <optional>

namespace sentei::drills::algebra {

constexpr int longestExpression = 200;
/// Of brackets, bars and functions within one another.
constexpr int deepestExpression = 20;

/// Whether 1/2σ² is (1/2)σ², or 1/(2σ²).
enum class Denominator { OneFactor, UpToSpace };

struct Reading {
    std::optional<Expression> expression;
    /// Why there is none, as marked text.
    QString reason;
};

/// Takes what docs/derivations.md lists. Shapes are not checked.
Reading readExpression(const QString& typed, const Symbols& symbols,
                       Denominator denominator = Denominator::OneFactor);

} // namespace sentei::drills::algebra
