#pragma once

#include <QString>

#include <vector>

namespace sentei::ui {

/// A formula in the notation of docs/marked-text.md.
struct MathsNode {
    enum class Kind {
        // These have only `text`.
        /// One or two italic letters.
        Variable,
        /// Upright letters.
        Name,
        Number,
        Symbol,
        /// A + or − with nothing on its left.
        Sign,
        Operator,
        Relation,
        Punctuation,
        /// ∑ or ∏.
        BigOperator,
        Space,

        Row,
        /// `text` is the combining mark over the one part.
        Accent,
        /// The base, and a row each below and above it, which may be empty.
        Scripts,
        /// Two rows. `text` is set for one that was a single character, such as ½, and is small.
        Fraction,
        Root,
        /// `text` is the two brackets round the one row.
        Brackets,
        /// Rows of equally many rows.
        Matrix,
    };

    Kind kind = Kind::Row;
    QString text;
    std::vector<MathsNode> parts;

    /// Whether it holds a fraction, a matrix or a ∑, so that brackets round it must stretch.
    bool isTall() const;
};

/// The accent that stands alone, such as ˆ, for the combining mark of an `Accent`.
QString spacingAccent(const QString& mark);

/// A row, whatever the source: what is unbalanced or nested too deeply is left as plain symbols.
MathsNode parseMaths(const QString& source);

} // namespace sentei::ui
