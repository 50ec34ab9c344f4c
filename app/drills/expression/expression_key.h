#pragma once

#include "app/drills/expression/expression.h"
#include "app/drills/marking.h"

namespace sentei::drills {

/// What marks a line of a derivation.
struct ExpressionKey {
    /// A wrong expression, and the mistake that gives it.
    struct Slip {
        algebra::Expression expression;
        QString mistake;
    };

    /// Marked text that stands before the answer, such as `$∇L =$`.
    QString lead;
    /// All that the answer may use.
    algebra::Symbols symbols;
    algebra::Expression answer;
    /// Where the line holds only in one case, a scalar that is positive in that case.
    std::optional<algebra::Expression> positive;
    /// The answer in terms of earlier lines, each a symbol named by `nameOfLine`. Their symbols are among its
    /// own.
    std::optional<algebra::Expression> follows;
    std::vector<Slip> slips;
};

/// #a, #b, …
QString nameOfLine(std::size_t part);

/// Any equivalent form is right. Nothing if the text is unreadable: `algebra::readExpression` gives the
/// reason.
std::optional<Verdict> markExpression(const ExpressionKey& key, const QString& typed);

/// What was typed as marked text: typeset, or just as it is if it has no reading or two.
QString typedAsMarked(const ExpressionKey& key, const QString& typed);

/// With its shape, as marked text: "X (N×D)", or "λ".
QString symbolText(const algebra::Symbol& symbol);

} // namespace sentei::drills
