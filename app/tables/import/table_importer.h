#pragma once

#include "app/tables/chosen_table.h"

#include <QObject>

class QWidget;

namespace sentei::app {

class TableSource;

/// The way from a file or pasted cells to a table, through the import dialog. No call blocks.
class TableImporter : public QObject {
    Q_OBJECT

public:
    /// `window` owns the importer, and its dialogs open over it.
    explicit TableImporter(QWidget* window);

    void openFile(const QString& path);
    /// Takes cells copied from a spreadsheet, or the text of a CSV file.
    void paste(const QString& text);

    /// The paths of the files imported last that still exist, newest first.
    static QStringList recentFiles();

signals:
    /// Not emitted when the user cancels or the table cannot be read.
    void imported(const sentei::app::ChosenTable& table);
    /// The settings could not be written.
    void notRemembered(const QString& message);

private:
    void openDialog(const TableSource& source, const QString& encoding);

    QWidget* window_;
};

} // namespace sentei::app
