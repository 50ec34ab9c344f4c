#pragma once

#include "app/tables/dataset.h"

#include <array>

namespace sentei::app {

inline constexpr int mostPaintedRows = 2000;
inline constexpr int mostPaintedClasses = 8;

/// Rows that are being drawn by hand. The rest of the program sees them as a `Dataset` like any other.
struct Painting {
    QString name;
    QString credit;
    QStringList notices;
    /// One feature or two, and then the target, with no gaps. A class stays though no row holds it, so that
    /// the others keep their colours.
    Table table;
    /// The columns along the sheet's axes. With one feature, the target runs up it.
    int across = 0;
    int up = 1;

    int rowCount() const { return static_cast<int>(table.rowCount()); }
    const Column& target() const { return table.columns.back(); }
    bool hasTargetUp() const { return table.columns.size() == 2; }

    /// Where the target runs up the sheet, `outcome` is not used, and a class is the one nearest to `y`.
    void place(int row, double x, double y, double outcome);
    /// As `place`. False, with no change, once there are `mostPaintedRows`.
    bool add(double x, double y, double outcome);
    /// The rows within an ellipse. False if there were none.
    bool erase(std::array<double, 2> centre, std::array<double, 2> reach);
    /// Its name sorts last.
    void addClass();
    void clear();

    /// A table cannot be empty, so a blank sheet is one row of gaps.
    DatasetPtr dataset() const;
};

/// The rows that have no gap.
Table wholeRowsOf(const Table& table);

/// `painting 1`, `painting 2` and so on, in every language, since files know a painting by its name.
QString paintingName(int number);
bool isPainting(const DatasetPtr& table);
/// A table's name for the reader: a painting's is in their language.
QString shownName(const Dataset& table);

} // namespace sentei::app
