#pragma once

#include "app/tables/chosen_table.h"
#include "app/tables/import/preview_model.h"
#include "app/tables/import/problem_banner.h"
#include "app/tables/import/table_loader.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QTableView;

namespace sentei::app {

class ColumnPane;
class FormatBar;

/// Shows a table's start at once and reads the rest in the background, again after each change of format
/// or type. A workbook has no quick start, so all of it is read in the background. It is accepted only when
/// the whole table can be learnt from as chosen.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(TableSource source, const QString& encoding, QWidget* parent);

    /// Complete once the dialog is accepted.
    ChosenTable table() const;

    void accept() override;
    void reject() override;

private:
    QWidget* makePreviewPane();
    QLayout* makeFooter();

    void read();
    void takePreview(const TablePreview& preview);
    void takeWhole(const DatasetPtr& dataset);
    void takeFailure(const UserError& error);
    void stopLoading();
    void followChoices();
    void showPreview(const TablePreview& preview);
    void showState();
    void showNotices();
    std::optional<Problem> problem();
    std::optional<Problem> strayProblem(int column);
    void finishIfAsked();

    TableSource source_;
    bool isWorkbook_ = source_.isWorkbook();
    /// Those of the latest reading.
    ReadOptions options_;
    /// Null until every row is read.
    DatasetPtr whole_;
    std::optional<UserError> readError_;
    /// Why the chosen columns cannot be learnt from.
    std::optional<UserError> choiceError_;
    /// Import was pressed, and waits for the reading.
    bool isImportAsked_ = false;
    TableLoader loader_;
    ColumnModel columns_;
    PreviewModel rows_{columns_};

    FormatBar* format_;
    ProblemBanner* banner_;
    ColumnPane* columnPane_;
    QTableView* preview_;
    QPlainTextEdit* notices_;
    QCheckBox* leaveOutTotal_;
    QLabel* caption_ = nullptr;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* stop_;
    QPushButton* import_ = nullptr;
};

} // namespace sentei::app
