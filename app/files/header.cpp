#include "app/files/header.h"

#include "app/data/table_limits.h"
#include "app/files/row_clues.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace sentei::app {
namespace {

bool isYearCell(std::string_view cell) {
    return cell.size() == 4 && cell >= "1700" && cell <= "2199" &&
           cell.find_first_not_of("0123456789") == std::string_view::npos;
}

int distinctCellCount(const TextRow& row) {
    std::set<std::string_view> distinct(row.cells.begin(), row.cells.end());
    distinct.erase("");
    return static_cast<int>(distinct.size());
}

/// The commonest value of `measure`, the larger on a tie. However many titles there are, they do not
/// outvote two longer rows.
int usualCount(const std::vector<TextRow>& rows, int (TextRow::*measure)() const) {
    std::map<int, int> votes;
    for (const TextRow& row : rows) {
        ++votes[(row.*measure)()];
    }
    if (std::ssize(rows) - votes[1] >= 2) {
        votes.erase(1);
    }
    const auto weight = [](const auto& vote) { return std::pair(vote.first * vote.second, vote.first); };
    return std::ranges::max_element(votes, {}, weight)->first;
}

/// Tells names from titles and data by what each row holds in the table's numeric columns.
class HeaderSearch {
public:
    HeaderSearch(const std::vector<TextRow>& rows, const CellKinds& kinds)
        : rows_(rows), kinds_(kinds), count_(static_cast<int>(rows.size())),
          width_(usualCount(rows, &TextRow::width)) {
        isNumeric_.resize(std::ranges::max(rows, {}, &TextRow::width).width());
        for (int column = 0; column < std::ssize(isNumeric_); ++column) {
            isNumeric_[column] = holdsNumbers(column);
        }
        // Row numbers under an empty name say nothing of where the names are.
        if (numericCount() == 1 && isNumeric_[0] && firstWideRow(0) < count_ &&
            rows_[firstWideRow(0)].cell(0).empty()) {
            isNumeric_[0] = false;
        }
        countCells();
    }

    TableTop run(const ReadOptions& options) {
        TableTop top;
        if (!options.headerLine) {
            const std::optional<int> likely = numericCount() == 0 ? firstFullRow() : lastRowOfNames();
            const std::optional<int> asked = rowHolding(WantedNames(options.wantedNames), likely);
            top.header = asked ? asked : likely;
        } else if (*options.headerLine > 0) {
            top.header = 0;
        }
        if (top.header) {
            const TextRow& header = rows_[*top.header];
            isNumeric_.resize(std::min(header.fieldCount, maxColumns));
            if (options.like) {
                takeTypesFrom(*options.like, header);
            }
            top.firstDataRow = firstDataRowBelow(*top.header);
        } else {
            top.firstDataRow = firstRowBelowTitles();
            const int fields = top.firstDataRow < count_ ? rows_[top.firstDataRow].fieldCount : 0;
            isNumeric_.resize(std::min(std::max(fields, width_), maxColumns));
        }
        top.isNumeric = isNumeric_;
        return top;
    }

private:
    bool isWide(const TextRow& row) const { return row.width() >= width_ || 2 * row.filledCount() > width_; }
    int numericCount() const { return static_cast<int>(std::ranges::count(isNumeric_, true)); }

    int firstWideRow(int from) const {
        while (from < count_ && !isWide(rows_[from])) {
            ++from;
        }
        return from;
    }

    /// Mostly numbers from its first number down, under no more text than a header could explain.
    bool holdsNumbers(int column) const {
        int numbers = 0;
        int textsAbove = 0;
        int textsBelow = 0;
        for (const TextRow& row : rows_) {
            const CellKind kind = kinds_.of(row.cell(column));
            if (kind == CellKind::Number) {
                ++numbers;
            } else if (kind == CellKind::Text && (row.width() > 1 || width_ == 1)) {
                ++(numbers == 0 ? textsAbove : textsBelow);
            }
        }
        return numbers > textsBelow && textsAbove <= 2 * numbers + 1;
    }

    void countCells() {
        cells_.clear();
        for (const TextRow& row : rows_) {
            cells_.push_back(numericCellsOf(row, isNumeric_, kinds_));
        }
    }

    void takeTypesFrom(const Dataset& training, const TextRow& header) {
        for (int column = 0; column < header.width(); ++column) {
            if (const auto known = training.findColumn(QString::fromStdString(header.cells[column]))) {
                isNumeric_[column] = !training.table.columns[*known].isCategory();
            }
        }
        countCells();
    }

    /// Whether the cell comes again in a row of data below, as a level does and a name does not.
    bool recursBelow(int row, int column) const {
        for (int below = row + 1; below < count_; ++below) {
            if (rows_[below].cell(column) == rows_[row].cell(column) && cells_[below].texts == 0 &&
                rows_[below].cells != rows_[row].cells) {
                return true;
            }
        }
        return false;
    }

    bool holdsLevel(int row) const {
        for (int column = 0; column < std::min<int>(rows_[row].width(), static_cast<int>(isNumeric_.size()));
             ++column) {
            if (!isNumeric_[column] && kinds_.of(rows_[row].cells[column]) == CellKind::Text &&
                recursBelow(row, column)) {
                return true;
            }
        }
        return false;
    }

    /// Text and no number where the numbers go.
    bool isWordy(int row) const {
        return cells_[row].texts > 0 && cells_[row].numbers == 0 && !holdsLevel(row);
    }

    /// Whether `row` lies just under one that gives each of its columns a name of its own.
    bool isUnderFullNames(int row) const {
        if (row == 0 || rows_[row].followsBlank) {
            return false;
        }
        const TextRow& above = rows_[row - 1];
        return cells_[row - 1].texts > 0 && above.width() >= rows_[row].width() &&
               distinctCellCount(above) >= above.width() - (above.cell(0).empty() ? 1 : 0);
    }

    /// Every number in the row is a different year, above cells that mostly are not.
    bool isRowOfYears(int row) const {
        std::set<std::string_view> years;
        int yearsBelow = 0;
        const int last = std::min(row + 10, count_ - 1);
        for (int column = 0; column < rows_[row].width(); ++column) {
            if (isNumeric_[column] && isYearCell(rows_[row].cells[column])) {
                years.insert(rows_[row].cells[column]);
                for (int below = row + 1; below <= last; ++below) {
                    yearsBelow += isYearCell(rows_[below].cell(column)) ? 1 : 0;
                }
            }
        }
        return std::ssize(years) == cells_[row].numbers && 2 * yearsBelow < std::ssize(years) * (last - row);
    }

    /// ",0,1,2": what pandas writes for columns that were never named.
    bool isRowOfPositions(int row) const {
        const TextRow& cells = rows_[row];
        for (int column = 1; column < cells.width(); ++column) {
            if (cells.cells[column] != std::to_string(column - 1)) {
                return false;
            }
        }
        return cells.width() > 2 && cells.cell(0).empty();
    }

    bool couldBeNames(int row) const {
        if (!isWide(rows_[row])) {
            return false;
        }
        const bool isUnderNames =
            isUnderFullNames(row) || (row == 1 && isWide(rows_[0]) && isWordy(0) && cells_[row].numbers < 2);
        return isWordy(row) || (!isUnderNames && (isRowOfYears(row) || isRowOfPositions(row)));
    }

    /// Export details such as "Year,2020" may come before the header, but they are few, and either
    /// narrower than it, or parted from it by an empty row, or unlike the data.
    bool opensTheTable(int row) const {
        int numericAbove = 0;
        bool hasDataAbove = false;
        for (int above = 0; above < row; ++above) {
            if (cells_[above].numbers > 0) {
                ++numericAbove;
                hasDataAbove |= cells_[above].texts == 0 && rows_[above].width() >= rows_[row].width();
            }
            if (rows_[above].cells == rows_[row].cells) {
                return false;
            }
        }
        const auto numericBelow = std::count_if(cells_.begin() + row + 1, cells_.end(),
                                                [](const NumericCells& c) { return c.numbers > 0; });
        return numericAbove == 0 ||
               (numericAbove < numericBelow && (!hasDataAbove || isAfterShortBlock(row)));
    }

    /// Where every row is followed by an empty one, that parts nothing.
    bool isAfterShortBlock(int row) const {
        constexpr int mostDetailRows = 30;
        return row <= mostDetailRows && rows_[row].followsBlank && !rows_[row + 1].followsBlank;
    }

    std::optional<int> lastRowOfNames() const {
        std::optional<int> last;
        for (int row = 0; row < count_; ++row) {
            if (couldBeNames(row) && opensTheTable(row)) {
                last = row;
            }
        }
        // Some names are numbers: "dose,10,20".
        const int next = firstWideRow(last ? *last + 1 : 0);
        if (next < count_ && cells_[next].texts > 0 &&
            (!last || rows_[*last].width() < rows_[next].width())) {
            return next;
        }
        while (last && *last > 0 && isWide(rows_[*last - 1]) && describesRowAbove(*last)) {
            --*last;
        }
        return last;
    }

    bool describesRowAbove(int row) const {
        const TextRow& above = rows_[row - 1];
        if (rows_[row].followsBlank || above.width() < rows_[row].width() ||
            distinctCellCount(above) < distinctCellCount(rows_[row])) {
            return false;
        }
        const bool isSparse = 2 * (cells_[row].texts + cells_[row].numbers) <= cells_[row - 1].texts;
        return isSparse || looksLikeUnits(rows_[row]) ||
               (looksLikeCodes(rows_[row], isNumeric_) && !looksLikeCodes(above, isNumeric_));
    }

    int firstFullRow() const {
        const int full = usualCount(rows_, &TextRow::filledCount);
        const auto found = std::ranges::find_if(rows_, [&](const TextRow& row) {
            return row.filledCount() + (row.cell(0).empty() ? 1 : 0) >= full;
        });
        return static_cast<int>(found - rows_.begin());
    }

    /// The row with the most wanted names, no further down than the data's first.
    std::optional<int> rowHolding(const WantedNames& wanted, std::optional<int> likely) const {
        const int firstData = likely ? firstDataRowBelow(*likely) : firstRowBelowTitles();
        const int end = numericCount() == 0 ? count_ : std::min(firstData + 1, count_);
        std::optional<int> best;
        std::tuple<std::size_t, bool, bool, int> bestScore;
        for (int row = 0; row < end; ++row) {
            std::vector<int> found = wanted.columnsIn(rows_[row]);
            if (row >= firstData) {
                std::erase_if(found, [&](int column) { return recursBelow(row, column); });
            }
            const std::tuple score(found.size(), isWide(rows_[row]), row == likely,
                                   distinctCellCount(rows_[row]));
            if (!found.empty() && (rows_[row].filledCount() > 1 || isWide(rows_[row])) && score > bestScore) {
                best = row;
                bestScore = score;
            }
        }
        return best;
    }

    /// Text under the header is data after all where it starts like a number ("1O.5"), or is a
    /// single odd cell in a row that is otherwise in order.
    bool isFlawedData(int row) const {
        const TextRow& cells = rows_[row];
        int numberLike = 0;
        for (int column = 0; column < std::min<int>(cells.width(), static_cast<int>(isNumeric_.size()));
             ++column) {
            numberLike += isNumeric_[column] && cells.cells[column].find_first_of("0123456789") == 0 ? 1 : 0;
        }
        const bool isLoneFlaw = cells_[row].texts == 1 && (cells.filledCount() > 1 || width_ == 1);
        return (isLoneFlaw || (numberLike == cells_[row].texts && numberLike <= 2)) &&
               !looksLikeUnits(cells) && !looksLikeCodes(cells, isNumeric_);
    }

    int firstDataRowBelow(int header) const {
        int row = header + 1;
        while (row < count_ && ((isWordy(row) && !isFlawedData(row)) ||
                                looksLikeNote(rows_[row], isNumeric_, kinds_, false))) {
            ++row;
        }
        return row;
    }

    int firstRowBelowTitles() const {
        int row = 0;
        while (row < count_ && !isWide(rows_[row]) && (cells_[row].numbers == 0 || cells_[row].texts > 0) &&
               kinds_.of(rows_[row].cell(0)) == CellKind::Text && !holdsLevel(row)) {
            ++row;
        }
        return row;
    }

    const std::vector<TextRow>& rows_;
    const CellKinds& kinds_;
    int count_;
    int width_;
    std::vector<bool> isNumeric_;
    std::vector<NumericCells> cells_;
};

} // namespace

WantedNames::WantedNames(const QStringList& names) {
    for (const QString& name : names) {
        loose_.insert(looseName(name));
    }
    loose_.remove({});
}

std::vector<int> WantedNames::columnsIn(const TextRow& row) const {
    std::vector<int> columns;
    QSet<QString> missing = loose_;
    for (int column = 0; column < row.width() && !missing.isEmpty(); ++column) {
        if (missing.remove(looseName(QString::fromStdString(row.cells[column])))) {
            columns.push_back(column);
        }
    }
    return columns;
}

TableTop findTableTop(const std::vector<TextRow>& rows, const CellKinds& kinds, const ReadOptions& options) {
    return HeaderSearch(rows, kinds).run(options);
}

} // namespace sentei::app
