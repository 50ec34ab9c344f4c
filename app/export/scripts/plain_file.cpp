#include "app/export/scripts/plain_file.h"

#include "app/export/scripts/derived_code.h"
#include "app/tables/dates.h"
#include "app/tables/gap_marks.h"
#include "app/tables/table_limits.h"

#include <QFile>
#include <QFileInfo>
#include <QMap>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace sentei::app {
namespace {

/// Empty for an encoding that Python or R may not know, or may read differently.
QString scriptEncodingName(const QString& encoding) {
    // What spreadsheets call Shift_JIS is Microsoft's extension of it.
    static const QMap<QString, QString> names{
        {"utf8", "UTF-8"},         {"utf16", "UTF-16"},  {"utf16le", "UTF-16LE"}, {"utf16be", "UTF-16BE"},
        {"shiftjis", "CP932"},     {"sjis", "CP932"},    {"cp932", "CP932"},      {"cp1252", "CP1252"},
        {"windows1252", "CP1252"}, {"latin1", "latin1"}, {"iso88591", "latin1"}};
    return names.value(encoding.toLower().remove(u'-').remove(u'_'));
}

/// Empty if the file is gone, is a pipe, or holds what Python and R would refuse or split differently.
QStringList plainLinesOf(const Dataset& dataset) {
    QFile file(dataset.path);
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QStringDecoder decoder(dataset.layout.encoding.toLatin1().constData(),
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    QString text = decoder(file.read(maxFileBytes));
    static const QRegularExpression troublesome(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r\r)");
    if (decoder.hasError() || text.contains(troublesome)) {
        return {};
    }
    return text.replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
}

/// Only ASCII spaces: Python and R disagree on which others count.
QString withoutOuterSpaces(QStringView cell) {
    while (cell.startsWith(u' ')) {
        cell = cell.sliced(1);
    }
    while (cell.endsWith(u' ')) {
        cell.chop(1);
    }
    return cell.toString();
}

/// The format by which Python's and R's `strptime` read a date as we do. Empty for the rarer forms.
QString strptimeFormat(const QString& cell, DateOrder order) {
    static const QRegularExpression date(QStringLiteral(
        R"(\A(?|(\d{4})([-/.])\d\d?\2\d\d?|()\d\d?([-/.])\d\d?\2\d{4})(?:([ T])(?:[01]?\d|2[0-3]):\d\d(:[0-5]\d)?)?\z)"));
    const QRegularExpressionMatch match = date.match(cell);
    if (!match.hasMatch()) {
        return {};
    }
    QString format = order == DateOrder::MonthFirst ? "%m/%d/%Y" : "%d/%m/%Y";
    if (match.capturedLength(1) > 0) {
        format = "%Y/%m/%d";
    }
    format.replace(u'/', match.captured(2));
    if (match.capturedLength(3) > 0) {
        format += match.captured(3) + (match.capturedLength(4) > 0 ? "%H:%M:%S" : "%H:%M");
    }
    return format;
}

/// Follows a script's steps over a file's lines, and settles on the way what the script must do.
class PlainFileTrial {
public:
    explicit PlainFileTrial(const ScriptData& data)
        : dataset_(*data.dataset), selection_(data.selection), derived_(data),
          file_{.path = QFileInfo(dataset_.path).absoluteFilePath(),
                .encoding = scriptEncodingName(dataset_.layout.encoding),
                .separator = dataset_.layout.separator,
                .firstLine = dataset_.lineOfRow[selection_.rows.front()],
                .lastLine = dataset_.lineOfRow[selection_.rows.back()]} {
        addColumn(selection_.targetColumn, selection_.sample.target);
        for (std::size_t feature = 0; feature < selection_.featureColumns.size(); ++feature) {
            addColumn(selection_.featureColumns[feature], selection_.sample.features.columns[feature]);
        }
        for (const auto& [field, column] : derived_.inputs()) {
            addColumn(field, column);
        }
        decoration_.setPattern(file_.numberDecoration());
        field_.setPattern(QString(R"re(\G(?:"((?:[^"]|"")*+)"|([^"%1]*+))%1)re")
                              .arg(QRegularExpression::escape(QChar(file_.separator))));
    }

    std::optional<PlainFile> run() {
        const QStringList lines = file_.encoding.isEmpty() ? QStringList() : plainLinesOf(dataset_);
        if (file_.firstLine < 1 || file_.lastLine > lines.size()) {
            return std::nullopt;
        }
        fieldCount_ = cellsOf(lines[file_.firstLine - 1]).size();
        std::size_t row = 0;
        for (int line = file_.firstLine; line <= file_.lastLine; ++line) {
            const QStringList cells = cellsOf(lines[line - 1]);
            if (line == dataset_.lineOfRow[selection_.rows[row]]) {
                if (!matches(cells, row++)) {
                    return std::nullopt;
                }
            } else if (!dropsForGap(cells)) {
                file_.skippedLines.push_back(line);
            }
        }
        std::ranges::sort(file_.requiredFields);
        const bool isWhole = row == selection_.rows.size();
        return isWhole && areGapsUnambiguous() ? std::optional(file_) : std::nullopt;
    }

private:
    struct UsedColumn {
        int field;
        const Column* column;
        bool hasGaps;
    };

    void addColumn(int field, const Column& column) {
        if (!derived_.isInFile(field)) {
            return;
        }
        columns_.push_back({field, &column, std::ranges::any_of(column.values, isGap)});
        lastField_ = std::max(lastField_, field);
        if (!column.isCategory() && dataset_.info[field].style.decimal == DecimalMark::Comma) {
            file_.hasDecimalComma = true;
        }
    }

    /// Empty unless each field is either wholly quoted or free of quotes: readers differ on the rest.
    QStringList cellsOf(const QString& line) const {
        constexpr qsizetype longestPythonField = 131072;
        QStringList cells;
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : field_.globalMatch(line + QChar(file_.separator))) {
            const QString cell = match.captured(match.lastCapturedIndex()).replace("\"\"", "\"");
            if (cell.size() >= longestPythonField) {
                return {};
            }
            cells << withoutOuterSpaces(cell);
            end = match.capturedEnd();
        }
        return end > line.size() ? cells : QStringList();
    }

    bool isFullRow(const QStringList& cells) const {
        return cells.size() == fieldCount_ && fieldCount_ > lastField_;
    }

    bool matches(const QStringList& cells, std::size_t row) {
        return isFullRow(cells) && std::ranges::all_of(columns_, [&](const UsedColumn& used) {
                   const QString& cell = cells[used.field];
                   const double value = used.column->values[row];
                   if (isGap(value)) {
                       return acceptsGap(cell);
                   }
                   if (used.column->isDate) {
                       return readsAsDate(cell, value, used.field);
                   }
                   return used.column->isCategory()
                              ? cell.toStdString() == used.column->levels[static_cast<int>(value)]
                              : readsAs(cell, value);
               });
    }

    bool readsAsDate(const QString& cell, double value, int field) {
        const DateOrder order = dataset_.info[field].style.dateOrder;
        const QString format = strptimeFormat(cell, order);
        return !format.isEmpty() && file_.dateFormats.try_emplace(field, format).first->second == format &&
               readDate(cell.toStdString()).value(order) == value;
    }

    bool readsAs(QString cell, double value) {
        if (cell.contains(decoration_)) {
            file_.isDecorated = true;
            cell.remove(decoration_);
        }
        bool isNumber = false;
        return cell.replace(u',', u'.').toDouble(&isNumber) == value && isNumber;
    }

    /// Outside a UTF-8 locale, R would not find a spelling beyond ASCII.
    bool acceptsGap(const QString& cell) {
        if (file_.gaps.contains(cell)) {
            return true;
        }
        const bool isSpelling = cell.isEmpty() || isGapMark(cell.toStdString()) ||
                                dataset_.layout.gaps.contains(cell, Qt::CaseInsensitive);
        if (!isSpelling || cell.toUtf8().size() != cell.size()) {
            return false;
        }
        file_.gaps << cell;
        return true;
    }

    /// A row that is not in the sample needs no mention if it lacks a column that the sample always has.
    bool dropsForGap(const QStringList& cells) {
        if (!isFullRow(cells)) {
            return false;
        }
        const auto lacking = std::ranges::find_if(
            columns_, [&](const UsedColumn& used) { return !used.hasGaps && acceptsGap(cells[used.field]); });
        if (lacking != columns_.end() && std::ranges::count(file_.requiredFields, lacking->field) == 0) {
            file_.requiredFields.push_back(lacking->field);
        }
        return lacking != columns_.end();
    }

    /// "-" is a gap among numbers, but may be a level too.
    bool areGapsUnambiguous() const {
        return std::ranges::none_of(file_.gaps, [&](const QString& spelling) {
            return std::ranges::any_of(columns_, [&](const UsedColumn& used) {
                return std::ranges::binary_search(used.column->levels, spelling.toStdString());
            });
        });
    }

    const Dataset& dataset_;
    const Selection& selection_;
    const DerivedCode derived_;
    PlainFile file_;
    std::vector<UsedColumn> columns_;
    int lastField_ = 0;
    qsizetype fieldCount_ = 0;
    QRegularExpression field_;
    QRegularExpression decoration_;
};

} // namespace

std::optional<PlainFile> findPlainFile(const ScriptData& data) {
    if (!data.dataset || data.dataset->path.isEmpty() ||
        std::ssize(data.dataset->lineOfRow) != data.dataset->rowCount()) {
        return std::nullopt;
    }
    const TableLayout& layout = data.dataset->layout;
    if (layout.format != TableFormat::Text || layout.separator == runsOfSpaces) {
        return std::nullopt;
    }
    return PlainFileTrial(data).run();
}

} // namespace sentei::app
