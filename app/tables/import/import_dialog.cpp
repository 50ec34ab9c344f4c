#include "app/tables/import/import_dialog.h"

#include "app/tables/import/column_pane.h"
#include "app/tables/import/format_bar.h"
#include "app/tables/selection.h"
#include "widgets/model/printable.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QTableView>

namespace sentei::app {

ImportDialog::ImportDialog(TableSource source, const QString& encoding, QWidget* parent)
    : QDialog(parent), source_(std::move(source)), format_(new FormatBar(encoding, source_.isFile())),
      banner_(new ProblemBanner), columnPane_(new ColumnPane(columns_)), preview_(new QTableView),
      notices_(new QPlainTextEdit), leaveOutTotal_(new QCheckBox), status_(new QLabel),
      progress_(new QProgressBar), stop_(new QPushButton(tr("Stop"))) {
    setWindowTitle(tr("Import %1").arg(ui::printable(source_.name())));
    auto* panes = new QHBoxLayout;
    panes->addWidget(columnPane_, 1);
    panes->addWidget(makePreviewPane(), 2);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(format_);
    layout->addWidget(banner_);
    layout->addLayout(panes, 1);
    layout->addLayout(makeFooter());
    import_->setDefault(true);
    stop_->setAutoDefault(false);
    resize(QSize(1160, 640).boundedTo(screen()->availableSize()));

    connect(format_, &FormatBar::changed, this, &ImportDialog::read);
    connect(&columns_, &ColumnModel::choicesChanged, this, &ImportDialog::followChoices);
    connect(columnPane_, &ColumnPane::columnPointedAt, this,
            [this](int column) { preview_->scrollTo(rows_.index(std::max(0, preview_->rowAt(0)), column)); });
    connect(leaveOutTotal_, &QCheckBox::toggled, this, &ImportDialog::followChoices);
    connect(stop_, &QPushButton::clicked, this, &ImportDialog::stopLoading);
    connect(&loader_, &TableLoader::progressed, progress_, &QProgressBar::setValue);
    connect(&loader_, &TableLoader::loaded, this, &ImportDialog::takeWhole);
    connect(&loader_, &TableLoader::failed, this, &ImportDialog::takeFailure);
    connect(&loader_, &TableLoader::previewed, this, [this](const TablePreview& preview) {
        takePreview(preview);
        finishIfAsked();
    });
    if (isWorkbook_) {
        showPreview({.format = TableFormat::Workbook});
    }
    read();
}

QWidget* ImportDialog::makePreviewPane() {
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setModel(&rows_);
    preview_->setWordWrap(false);
    preview_->setTabKeyNavigation(false);
    preview_->setSelectionMode(QAbstractItemView::NoSelection);
    preview_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    preview_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    preview_->horizontalHeader()->setMaximumSectionSize(14 * fontMetrics().height());
    preview_->horizontalHeader()->setResizeContentsPrecision(20);
    notices_->setObjectName("notices");
    notices_->setAccessibleName(tr("Notices"));
    notices_->setReadOnly(true);
    leaveOutTotal_->setChecked(true);

    caption_ = new QLabel;
    caption_->setMinimumHeight(stop_->sizeHint().height());
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addWidget(caption_);
    layout->addWidget(preview_, 1);
    layout->addWidget(notices_);
    layout->addWidget(leaveOutTotal_);
    return pane;
}

QLayout* ImportDialog::makeFooter() {
    status_->setObjectName("status");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(status_);
    footer->addWidget(progress_, 1);
    footer->addWidget(stop_);
    footer->addWidget(buttons, 1);
    return footer;
}

ChosenTable ImportDialog::table() const {
    if (!whole_ || columns_.target() < 0) {
        return {};
    }
    ChosenTable table{.dataset = whole_, .target = whole_->columnName(columns_.target())};
    for (const int column : columns_.features()) {
        table.features << whole_->columnName(column);
    }
    if (whole_->totalRow && leaveOutTotal_->isChecked()) {
        table.leftOutRows.push_back(*whole_->totalRow);
    }
    return table;
}

void ImportDialog::accept() {
    isImportAsked_ = true;
    if (!whole_ && !loader_.isLoading()) {
        read();
    }
    finishIfAsked();
}

void ImportDialog::reject() {
    stopLoading();
    QDialog::reject();
}

void ImportDialog::read() {
    loader_.stop();
    if (format_->options().dateOrder != options_.dateOrder) {
        columns_.forgetImpliedTypes();
    }
    options_ = format_->options();
    options_.types = columns_.chosenTypes();
    if (!isWorkbook_) {
        takePreview(source_.preview(options_));
        return;
    }
    readError_.reset();
    whole_ = nullptr;
    progress_->setValue(0);
    loader_.startPreview(source_, options_);
    showState();
}

void ImportDialog::takePreview(const TablePreview& preview) {
    readError_ = preview.error;
    whole_ = preview.isWhole ? preview.dataset : nullptr;
    if (!preview.isWhole && !preview.error) {
        progress_->setValue(0);
        loader_.start(source_, options_);
    }
    showPreview(preview);
    if (preview.dataset) {
        columns_.setDataset(preview.dataset, preview.isWhole);
    } else {
        showState();
    }
}

void ImportDialog::takeWhole(const DatasetPtr& dataset) {
    whole_ = dataset;
    columns_.setDataset(dataset, true);
    finishIfAsked();
}

void ImportDialog::takeFailure(const UserError& error) {
    readError_ = error;
    stopLoading();
}

void ImportDialog::stopLoading() {
    loader_.stop();
    isImportAsked_ = false;
    showState();
}

void ImportDialog::followChoices() {
    choiceError_.reset();
    if (columns_.chosenTypes() != options_.types) {
        read();
    } else {
        showState();
    }
}

void ImportDialog::showPreview(const TablePreview& preview) {
    const int scrolled = preview_->horizontalScrollBar()->value();
    caption_->setText(source_.isFile() && preview.format != TableFormat::Workbook
                          ? tr("The first rows. If the letters look wrong, choose another encoding.")
                          : tr("The first rows."));
    format_->showFound(preview);
    rows_.setPreview(preview);
    preview_->resizeColumnsToContents();
    preview_->horizontalScrollBar()->setValue(scrolled);
}

void ImportDialog::showState() {
    const std::optional<Problem> found = problem();
    banner_->setProblem(found);
    import_->setEnabled(!found && !isImportAsked_);
    format_->setEnabled(!isImportAsked_);
    columnPane_->setEnabled(!isImportAsked_);
    columnPane_->setVisible(columns_.rowCount() > 0);
    progress_->setVisible(loader_.isLoading());
    stop_->setVisible(loader_.isLoading());
    if (whole_) {
        status_->setText(tr("Rows: %L1. Columns: %L2.").arg(whole_->rowCount()).arg(whole_->columnCount()));
    } else if (loader_.isLoading()) {
        status_->setText(isWorkbook_ ? tr("Reading the workbook…") : tr("Reading the rest of the table…"));
    } else {
        status_->setText(readError_ ? QString() : tr("Reading was stopped. Import starts it again."));
    }

    const int totalLine = whole_ && whole_->totalRow ? whole_->lineOfRow[*whole_->totalRow] : 0;
    leaveOutTotal_->setVisible(totalLine > 0);
    leaveOutTotal_->setText(tr("&Leave out the total on line %1").arg(totalLine));
    rows_.setLeftOutLine(leaveOutTotal_->isChecked() ? totalLine : 0);
    showNotices();
}

void ImportDialog::showNotices() {
    constexpr int mostLinesInView = 6;
    QStringList lines;
    for (const QString& notice : readError_ ? QStringList() : columns_.notices()) {
        lines << QStringLiteral("• ") + ui::printable(notice).simplified();
    }
    notices_->setPlainText(lines.join(u'\n'));
    notices_->setVisible(!lines.isEmpty());
    const int linesInView = std::min(static_cast<int>(lines.size()) + 1, mostLinesInView);
    notices_->setFixedHeight((linesInView + 1) * fontMetrics().lineSpacing());
}

std::optional<Problem> ImportDialog::problem() {
    if (const std::optional<UserError>& error = readError_ ? readError_ : choiceError_) {
        return format_->problemOf(*error);
    }
    // Later rows may yet make a column usable.
    if (!whole_) {
        return std::nullopt;
    }
    if (whole_->columnCount() == 1) {
        return format_->problemOf(UserError(
            tr("The table has one column, but a target and a feature need two."), Remedy::Separator));
    }
    if (columns_.target() < 0) {
        return Problem{.message = tr("Choose the target to predict.")};
    }
    if (columns_.features().empty()) {
        return Problem{.message = tr("Give at least one column the role “Feature”.")};
    }
    for (int column = 0; column < whole_->columnCount(); ++column) {
        if (std::optional<Problem> stray = strayProblem(column)) {
            return stray;
        }
    }
    return std::nullopt;
}

std::optional<Problem> ImportDialog::strayProblem(int column) {
    const std::vector<StrayCell>& strays = whole_->info[column].strays;
    const auto stray = std::ranges::find_if(strays, [this](const StrayCell& cell) {
        return cell.row != whole_->totalRow || !leaveOutTotal_->isChecked();
    });
    if (stray == strays.end() || columns_.roleOf(column) == ColumnRole::NotUsed) {
        return std::nullopt;
    }
    Problem problem{.message = strayCellError(*whole_, column, *stray).message()};
    if (const std::optional<Problem::Fix> fix = format_->gapFix(QString::fromStdString(stray->text))) {
        problem.fixes.append(*fix);
    }
    problem.fixes.append(
        {tr("Leave the column out"), [this, column] { columns_.setRole(column, ColumnRole::NotUsed); }});
    return problem;
}

void ImportDialog::finishIfAsked() {
    if (isImportAsked_ && !loader_.isLoading()) {
        isImportAsked_ = false;
        try {
            if (!problem()) {
                const ChosenTable chosen = table();
                selectSample(*whole_, {.target = chosen.target,
                                       .features = chosen.features,
                                       .leftOutRows = chosen.leftOutRows});
                QDialog::accept();
            }
        } catch (const UserError& error) {
            choiceError_ = error;
        }
    }
    showState();
}

} // namespace sentei::app
