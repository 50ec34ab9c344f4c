#pragma once

#include "app/common/user_error.h"
#include "app/tables/dataset.h"

#include <functional>
#include <map>
#include <optional>
#include <stop_token>

namespace sentei::app {

/// What the user says about a table. Whatever is left unset is found from its text, but for the encoding.
struct ReadOptions {
    /// Any name that `QStringDecoder` knows: utf-8, shift_jis, utf-16, windows-1252…
    QString encoding = QStringLiteral("utf-8");
    /// An ASCII character, or `runsOfSpaces`.
    std::optional<char> separator;
    DecimalMark decimal = DecimalMark::Unknown;
    DateOrder dateOrder = DateOrder::Unknown;
    /// The line of the header, from 1; 0 for none.
    std::optional<int> headerLine;
    /// Replaces the spellings of a gap. An empty cell is always one.
    std::optional<QStringList> gaps;
    /// Keeps "-", "." and a spreadsheet's errors as gaps among numbers, even with `gaps`.
    bool keepsGapMarks = false;
    /// Names that the user asked for: the row that holds them is the header.
    QStringList wantedNames;
    /// By column number, from 0.
    std::map<int, ColumnType> types;
    /// A workbook's sheet, by its name or its number from 1.
    QString sheet;
    /// A training table, whose columns lend their types and styles to those of the same names.
    DatasetPtr like;
    /// Takes each column that is not among `wantedNames` as a label, with its cells as they are written.
    bool copiesOtherColumns = false;
};

/// For reading on another thread. Reading throws `Cancelled` once `stop` is requested.
struct ReadProgress {
    /// Called on the reading thread with a share that rises from 0 to 1. May be empty.
    std::function<void(double)> report;
    std::stop_token stop;
};

} // namespace sentei::app
