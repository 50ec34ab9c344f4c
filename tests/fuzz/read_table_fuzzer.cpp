#include "app/tables/derived_columns.h"
#include "app/tables/reading/read_table.h"
#include "tests/app/tables/reading/made_workbooks.h"
#include "tests/fuzz/require.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace {

using namespace sentei;
using namespace sentei::app;

void checkColumn(const Column& column, const ColumnInfo& info, int rows) {
    require(!column.name.empty() && std::ssize(column.values) == rows);
    require(std::ranges::adjacent_find(column.levels, std::greater_equal()) == column.levels.end());
    require(std::ranges::count_if(column.values, isGap) == info.missing + std::ssize(info.strays));
    require(info.isDefaultFeature || !info.notice.isEmpty());
    for (const double value : column.values) {
        require(!std::isinf(value));
        require(isGap(value) || !column.isCategory() || value < static_cast<double>(column.levels.size()));
    }
}

void checkDataset(const Dataset& dataset) {
    require(dataset.rowCount() > 0 && std::ssize(dataset.lineOfRow) == dataset.rowCount());
    require(std::ranges::is_sorted(dataset.lineOfRow) &&
            dataset.lineOfRow.front() > dataset.layout.headerLine);
    require(dataset.columnNames().removeDuplicates() == 0);
    for (int column = 0; column < dataset.columnCount(); ++column) {
        checkColumn(dataset.table.columns[column], dataset.info[column], dataset.rowCount());
    }
}

/// Two bits each choose the encoding and the header line, and the rest are switches.
ReadOptions optionsFrom(unsigned bits) {
    constexpr std::array encodings{"utf-8", "windows-1252", "shift_jis", "utf-16"};
    ReadOptions options{.encoding = encodings.at(bits % 4)};
    if (const int line = static_cast<int>(bits / 4 % 4); line > 0) {
        options.headerLine = line - 1;
    }
    if (bits & 16) {
        options.wantedNames = {"a", "y", "2020"};
    }
    if (bits & 32) {
        options.decimal = DecimalMark::Comma;
    }
    if (bits & 64) {
        options.gaps = {"-9", "x"};
    }
    if (bits & 128) {
        options.types = {{0, ColumnType::Category}, {1, ColumnType::Number}, {2, ColumnType::Label}};
    }
    return options;
}

/// Chance would seldom get inside a zip file, so XML is put there as a sheet's rows.
QByteArray fileFrom(const QByteArray& bytes) {
    if (bytes.startsWith("<row")) {
        return test::xlsxOf(bytes, "<si><t>a</t></si><si><t>y</t></si>");
    }
    return bytes.startsWith("<table") ? test::odsOf(bytes) : bytes;
}

} // namespace

/// The first byte chooses the options. The rest is a training file, then a test file, with a formula for a
/// new column between them if there are three parts. Form feeds part them.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) {
        return 0;
    }
    const QList<QByteArray> files =
        QByteArrayView(data + 1, static_cast<qsizetype>(size - 1)).toByteArray().split('\f');
    ReadOptions options = optionsFrom(data[0]);
    try {
        options.like = readTable(fileFrom(files.front()), "train", options);
        const QString target = options.like->columnNames().back();
        if (files.size() == 3) {
            options.like = withDerivedColumn(*options.like, "derived", QString::fromUtf8(files[1]));
        }
        checkDataset(*options.like);
        const Selection selection = selectSample(
            *options.like, {.target = size % 5 == 0 ? options.like->columnNames().back() : target,
                            .task = size % 2 == 0 ? Task::ByTarget : Task::Classification,
                            .rowsWithGaps = size % 3 == 0 ? RowsWithGaps::Drop : RowsWithGaps::Keep});
        const DatasetPtr test = readTable(fileFrom(files.back()), "test", options);
        checkDataset(*test);
        require(matchNewRows(*test, *options.like, selection.sample).features.rowCount() ==
                test->table.rowCount());
    } catch (const UserError& error) {
        require(!error.message().isEmpty());
    }
    return 0;
}
