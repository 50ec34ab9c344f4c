#include "app/import/table_importer.h"

#include "app/import/import_dialog.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QSettings>

namespace sentei::app {
namespace {

constexpr auto encodingSetting = "import/encoding";
constexpr auto recentFilesSetting = "import/recentFiles";

void rememberImport(const Dataset& dataset) {
    constexpr int mostRecentFiles = 8;
    QStringList paths = QStringList(dataset.path) + TableImporter::recentFiles();
    paths.removeDuplicates();
    QSettings settings;
    settings.setValue(recentFilesSetting, paths.mid(0, mostRecentFiles));
    settings.setValue(encodingSetting, dataset.layout.encoding);
}

} // namespace

TableImporter::TableImporter(QWidget* window) : QObject(window), window_(window) {}

void TableImporter::openFile(const QString& path) {
    openDialog(TableSource::file(path), QSettings().value(encodingSetting).toString());
}

void TableImporter::askForFile() {
    auto* chooser = new QFileDialog(window_, tr("Open a table"));
    if (const QStringList recent = recentFiles(); !recent.isEmpty()) {
        chooser->setDirectory(QFileInfo(recent.front()).path());
    }
    chooser->setNameFilters({tr("Tables (*.csv *.tsv *.txt)"), tr("All files (*)")});
    chooser->setFileMode(QFileDialog::ExistingFile);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the chooser has closed before the next dialog opens.
    connect(chooser, &QFileDialog::fileSelected, this, &TableImporter::openFile, Qt::QueuedConnection);
    chooser->open();
}

void TableImporter::paste(const QString& text) {
    openDialog(TableSource::pasted(text), {});
}

QStringList TableImporter::recentFiles() {
    QStringList paths = QSettings().value(recentFilesSetting).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void TableImporter::openDialog(const TableSource& source, const QString& encoding) {
    auto* dialog = new ImportDialog(source, encoding, window_);
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const ChosenTable table = dialog->table();
        if (!table.dataset->path.isEmpty()) {
            rememberImport(*table.dataset);
        }
        emit imported(table);
    });
    dialog->open();
}

} // namespace sentei::app
