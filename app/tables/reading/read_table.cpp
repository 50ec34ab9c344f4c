#include "app/tables/reading/read_table.h"

#include "app/tables/reading/front.h"
#include "app/tables/reading/gap_codes.h"
#include "app/tables/reading/total_row.h"
#include "app/tables/reading/typed_column.h"
#include "app/tables/table_limits.h"
#include "core/data/cancelled.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace sentei::app {
namespace {

constexpr qint64 previewBytes = 512 * 1024;
constexpr int previewRows = 100;

/// The part of the whole from `start` to `end`, with a `report` that can always be called.
ReadProgress stageOf(const ReadProgress& whole, double start, double end) {
    const auto report = [&whole, start, end](double share) {
        if (whole.report) {
            whole.report(start + share * (end - start));
        }
    };
    return {.report = report, .stop = whole.stop};
}

/// The stages of reading, in order. Each frees what the one before it made, to keep the peak low.
class TableReader {
    Q_DECLARE_TR_FUNCTIONS(TableReader)

public:
    TableReader(const QString& name, const QString& path, const ReadOptions& options)
        : options_(options), dataset_{.name = name, .path = path} {
        dataset_.layout.encoding = options.encoding;
        dataset_.layout.gaps = options.gaps.value_or(usualGaps());
        dataset_.layout.dashIsGap = !options.gaps || options.keepsGapMarks;
    }

    DatasetPtr read(const std::function<QByteArray()>& bytes, const ReadProgress& progress) {
        try {
            open(bytes(), Extent::Whole, stageOf(progress, 0, 0.1));
            return parse(Extent::Whole, progress);
        } catch (const UserError& error) {
            throw withName(error);
        }
    }

    TablePreview preview(const std::function<QByteArray()>& start, const ReadProgress& progress) {
        TablePreview preview;
        try {
            const QByteArray bytes = start();
            preview.isWhole = bytes.size() <= previewBytes || isWorkbook(bytes);
            const Extent extent = preview.isWhole ? Extent::Whole : Extent::Start;
            open(preview.isWhole ? bytes : bytes.left(previewBytes), extent, stageOf(progress, 0, 0.1));
            preview.separator = dataset_.layout.separator;
            preview.sheet = dataset_.layout.sheet;
            for (const TextRow& row : front_.rows->firstRows(front_.firstLine, previewRows)) {
                preview.rows.append(TablePreview::Row{.line = row.line});
                for (const std::string& cell : row.cells) {
                    preview.rows.back().cells << QString::fromStdString(cell);
                }
            }
            preview.dataset = parse(extent, progress);
        } catch (const UserError& error) {
            preview.error = withName(error);
        }
        preview.format = dataset_.layout.format;
        preview.sheets = sheets_;
        return preview;
    }

    static void checkSize(qint64 bytes) {
        if (bytes > maxFileBytes) {
            throw UserError(tr("The file is past the limit of 200 MB."));
        }
    }

    /// Up to `most` bytes, and one more if there is more.
    static QByteArray bytesOf(const QString& path, qint64 most, const std::stop_token& stop) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            throw UserError(tr("The file cannot be opened: %1").arg(file.errorString()));
        }
        checkSize(file.size());
        // A pipe has no size, so the limit is kept while reading.
        constexpr qint64 chunkBytes = 1 << 20;
        QByteArray bytes;
        bytes.reserve(std::min(file.size(), most + 1));
        for (qsizetype before = -1; bytes.size() > before && bytes.size() <= most;) {
            throwIfStopped(stop);
            before = bytes.size();
            bytes += file.read(std::min(chunkBytes, most + 1 - before));
        }
        if (file.error() != QFile::NoError) {
            throw UserError(tr("The file cannot be read: %1").arg(file.errorString()));
        }
        return bytes;
    }

private:
    std::string_view text() const { return {utf8_.constData(), static_cast<std::size_t>(utf8_.size())}; }

    UserError withName(const UserError& error) const {
        return UserError(tr("%1: %2").arg(dataset_.name, error.message()), error.remedy());
    }

    void open(QByteArray bytes, Extent extent, const ReadProgress& progress) {
        checkSize(bytes.size());
        if (isWorkbook(bytes)) {
            front_ = workbookFront(bytes, options_, progress, dataset_, sheets_);
            return;
        }
        utf8_ = decodeToUtf8(std::move(bytes), options_.encoding, extent);
        if (const std::size_t lastEnd = text().find_last_of("\r\n");
            extent == Extent::Start && lastEnd != std::string_view::npos) {
            utf8_.truncate(static_cast<qsizetype>(lastEnd));
        }
        front_ =
            isArff(text()) ? arffFront(text(), options_, dataset_) : textFront(text(), options_, dataset_);
        // The user's own choices stay.
        options_.types.merge(front_.types);
    }

    bool isCopied(const TextColumn& column) const {
        return options_.copiesOtherColumns &&
               std::ranges::count(options_.wantedNames, looseName(column.name), looseName) == 0;
    }

    DatasetPtr parse(Extent extent, const ReadProgress& progress) {
        std::vector<TextColumn> columns =
            cutOutColumns(front_, extent, options_, stageOf(progress, 0.1, 0.5), dataset_);
        front_ = {};
        utf8_ = {};
        const std::vector<ColumnPlan> plans =
            planColumns(columns, options_, stageOf(progress, 0.5, 0.75), dataset_);
        const ReadProgress typing = stageOf(progress, 0.75, 1);
        for (std::size_t column = 0; column < columns.size(); ++column) {
            throwIfStopped(progress.stop);
            const TextColumn spent = std::move(columns[column]);
            if (isCopied(spent)) {
                addCopiedColumn(spent, dataset_);
            } else {
                addTypedColumn(spent, plans[column], dataset_);
            }
            typing.report(static_cast<double>(column + 1) / static_cast<double>(columns.size()));
        }
        doubtGapCodes(dataset_);
        dataset_.totalRow = findTotalRow(dataset_);
        if (dataset_.totalRow) {
            dataset_.notices
                << tr("%1: the row on line %2 looks like a total of the others, which can distort a fit.")
                       .arg(dataset_.name, QString::number(dataset_.lineOfRow[*dataset_.totalRow]));
        }
        return std::make_shared<Dataset>(std::move(dataset_));
    }

    ReadOptions options_;
    Dataset dataset_;
    QByteArray utf8_;
    Front front_;
    QStringList sheets_;
};

TableReader readerOfFile(const QString& path, const ReadOptions& options) {
    const QString name = QFileInfo(path).fileName();
    return {name.isEmpty() ? path : name, path, options};
}

} // namespace

QStringList usualGaps() {
    return {"NA", "N/A", "#N/A", "NaN", "null", "?"};
}

DatasetPtr readTable(const QString& path, const ReadOptions& options, const ReadProgress& progress) {
    return readerOfFile(path, options)
        .read([&] { return TableReader::bytesOf(path, maxFileBytes, progress.stop); }, progress);
}

DatasetPtr readTable(QByteArray bytes, const QString& name, const ReadOptions& options,
                     const ReadProgress& progress) {
    return TableReader(name, {}, options).read([&] { return std::move(bytes); }, progress);
}

bool isWorkbookFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && isWorkbook(file.read(4));
}

TablePreview previewTable(const QString& path, const ReadOptions& options, const ReadProgress& progress) {
    return readerOfFile(path, options)
        .preview(
            [&] {
                const QByteArray start = TableReader::bytesOf(path, previewBytes, {});
                return start.size() > previewBytes && isWorkbook(start)
                           ? TableReader::bytesOf(path, maxFileBytes, progress.stop)
                           : start;
            },
            progress);
}

TablePreview previewTable(const QByteArray& bytes, const QString& name, const ReadOptions& options) {
    return TableReader(name, {}, options).preview([&] { return bytes; }, {});
}

} // namespace sentei::app
