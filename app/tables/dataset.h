#pragma once

#include "app/common/user_error.h"
#include "core/data/table.h"

#include <QString>
#include <QStringList>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sentei::app {

/// A label names rows (ids, names, dates) and is no feature unless asked for.
enum class ColumnType { Number, Category, Label };

/// `Unknown` where no number shows it.
enum class DecimalMark { Unknown, Point, Comma };

/// Whether 01/02/2030 is in February or in January. `Unknown` where no date shows it.
enum class DateOrder { Unknown, DayFirst, MonthFirst };

/// How a column's numbers are written.
struct NumberStyle {
    DecimalMark decimal = DecimalMark::Unknown;
    /// Every number has a percent sign; 50% is 50.
    bool percent = false;
    /// Some number has more than ASCII digits, a sign, a decimal mark and an exponent: thousands
    /// separators or a currency sign, say. Other programs need telling.
    bool decorated = false;
    /// For a column of dates.
    DateOrder dateOrder = DateOrder::Unknown;
};

/// A cell of a numeric column that is neither a finite number nor a gap. Its value is stored as a gap.
struct StrayCell {
    int row = 0;
    std::string text;
};

/// What is known of a column besides its values.
struct ColumnInfo {
    ColumnType type = ColumnType::Number;
    /// Gaps, not counting stray cells.
    int missing = 0;
    /// By rising row.
    std::vector<StrayCell> strays;
    NumberStyle style;
    /// False for labels, empty columns, and columns with over a fifth stray cells.
    bool isDefaultFeature = true;
    /// Why it is no default feature, or what else is odd about it. Mostly empty.
    QString notice;
    /// Empty unless the column was derived by this formula.
    QString formula;
    /// The columns that the formula names.
    std::vector<int> madeFrom;
};

/// A notice that an option of reading would settle. Each front end adds its own name for that option.
struct Doubt {
    QString message;
    Remedy remedy = Remedy::None;
    /// With `Remedy::Gaps`, what may stand for a gap.
    QString spelling;
};

enum class TableFormat { Text, Workbook, Arff };

/// As a separator, any run of spaces and tabs. A line feed can part no cells, so it is free to stand for
/// that.
inline constexpr char runsOfSpaces = '\n';

/// Where and how a file holds its table. Lines count from 1. Column i is field i of each row.
struct TableLayout {
    TableFormat format = TableFormat::Text;
    /// A workbook's sheet, whose rows count as lines.
    QString sheet;
    QString encoding = QStringLiteral("utf-8");
    char separator = ',';
    /// The mark of the file as a whole; each column has its own in `ColumnInfo::style`.
    DecimalMark decimal = DecimalMark::Unknown;
    /// 0 where there is no header.
    int headerLine = 0;
    /// The lines on which the first row starts and the last row ends.
    int firstDataLine = 0;
    int lastDataLine = 0;
    /// The spellings of a gap, in any case, besides the empty cell.
    QStringList gaps;
    /// Whether "-", "." and a spreadsheet's errors are gaps in numeric columns too.
    bool dashIsGap = true;
};

/// A table with its origin. It never changes once made: share it as a `DatasetPtr`.
struct Dataset {
    /// The file's name without its folder, or a bundled set's name.
    QString name;
    /// Empty for bundled, generated and pasted data.
    QString path;
    /// Whether it is a bundled set just as it comes, which its name alone can stand for.
    bool isBundled = false;
    /// Set for bundled data, and what is made from it.
    QString credit;
    /// May be empty. No default features means all usable ones.
    QString defaultTarget;
    QStringList defaultFeatures;

    /// Names are unique and never empty.
    Table table;
    /// One for each of `table.columns`.
    std::vector<ColumnInfo> info;
    /// The line on which each row starts.
    std::vector<int> lineOfRow;
    TableLayout layout;
    /// The row that seems to total the others. It is part of the table all the same.
    std::optional<int> totalRow;
    /// About the file as a whole: skipped lines, a row of totals.
    QStringList notices;
    /// Dates that read both ways, and codes such as −999.
    std::vector<Doubt> doubts;

    int rowCount() const { return static_cast<int>(table.rowCount()); }
    int columnCount() const { return static_cast<int>(table.columns.size()); }
    QString columnName(int column) const { return QString::fromStdString(table.columns[column].name); }
    QStringList columnNames() const;
    /// `notices`, then each column's.
    QStringList allNotices() const;

    /// The column named exactly so, or else without regard to case and outer spaces.
    std::optional<int> findColumn(const QString& wanted) const;
    /// As `findColumn`, but no match is a `UserError` that lists the columns.
    int column(const QString& wanted) const;
    /// As `column`, without repeats. Neighbours are rejoined where a name with commas was split at them.
    std::vector<int> columns(const QStringList& wanted) const;
};

using DatasetPtr = std::shared_ptr<const Dataset>;

/// Wraps a table made in memory: every column is a default feature, a number or a category.
DatasetPtr makeDataset(const QString& name, Table table);

/// The form in which names are compared when they do not match exactly.
QString looseName(const QString& name);

/// `number`, `category` or `label`, in every language.
QString columnTypeId(ColumnType type);

} // namespace sentei::app
