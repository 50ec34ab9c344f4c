#pragma once

#include "widgets/model/style.h"

#include <optional>
#include <vector>

namespace sentei::ui {

struct Cell {
    QString text;
    /// The text's colour; `Strong` is bold.
    Style style;
    /// A tint behind the text.
    std::optional<Style> fill;

    bool operator==(const Cell&) const = default;
};

struct GridRow {
    enum class Kind {
        Body,
        /// Column names, with a rule under them.
        Header,
        /// One cell across all columns: a heading, or a line of working.
        Line,
    };

    std::vector<Cell> cells;
    Kind kind = Kind::Body;
    Link link;

    bool operator==(const GridRow&) const = default;
};

/// A table, a matrix, or worked lines.
struct Grid {
    std::vector<GridRow> rows;
    /// So many leading columns hold words and are aligned left; the rest hold numbers.
    int textColumns = 1;
    /// It is working or results, of which only the headings stay while the answer is hidden.
    bool isAnswer = false;

    bool operator==(const Grid&) const = default;
};

} // namespace sentei::ui
