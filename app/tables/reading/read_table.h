#pragma once

#include "app/tables/reading/read_options.h"

#include <QByteArray>
#include <QList>

namespace sentei::app {

/// The spellings of a gap where the options give none.
QStringList usualGaps();

/// Reads a table as docs/data.md describes. Throws `UserError`.
DatasetPtr readTable(const QString& path, const ReadOptions& options = {}, const ReadProgress& progress = {});

/// The same from memory, such as the UTF-8 of cells pasted from a spreadsheet. Messages call it `name`.
DatasetPtr readTable(QByteArray bytes, const QString& name, const ReadOptions& options = {},
                     const ReadProgress& progress = {});

/// The start of a table, read quickly whatever the size of a text. A workbook has to be unpacked whole.
struct TablePreview {
    struct Row {
        int line = 0;
        QStringList cells;
    };

    /// The first rows that are not empty, titles and header included, as split by `separator`.
    /// Empty if the bytes could not be decoded.
    QList<Row> rows;
    char separator = ',';
    TableFormat format = TableFormat::Text;
    /// A workbook's sheets, and the one that was read.
    QStringList sheets;
    QString sheet;
    /// The layout, types and notices of the part that was read. Null if there is an `error`.
    DatasetPtr dataset;
    std::optional<UserError> error;
    /// False where the table goes on: later rows may still change a type or bring an error.
    bool isWhole = true;
};

/// Whether the file starts as a workbook does, so that even its preview may take long.
bool isWorkbookFile(const QString& path);

/// These throw no `UserError`: it is in the preview.
TablePreview previewTable(const QString& path, const ReadOptions& options = {},
                          const ReadProgress& progress = {});
TablePreview previewTable(const QByteArray& bytes, const QString& name, const ReadOptions& options = {});

} // namespace sentei::app
