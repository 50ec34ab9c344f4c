#include "app/tables/import/table_importer.h"

#include "app/common/save_settings.h"
#include "app/tables/import/import_dialog.h"

#include <QFileInfo>
#include <QSettings>

namespace sentei::app {
namespace {

constexpr auto encodingSetting = "import/encoding";
constexpr auto recentFilesSetting = "import/recentFiles";

bool rememberImport(const Dataset& dataset) {
    constexpr int mostRecentFiles = 8;
    QStringList paths = QStringList(dataset.path) + TableImporter::recentFiles();
    paths.removeDuplicates();
    return saveSettings(
        {{recentFilesSetting, paths.mid(0, mostRecentFiles)}, {encodingSetting, dataset.layout.encoding}});
}

/// So that the roles hold in every lab, and for any other target. No lab has seen the dataset yet, and a
/// copy would double a large table's memory.
void keepRoles(const ChosenTable& chosen) {
    Dataset& dataset = *std::const_pointer_cast<Dataset>(chosen.dataset);
    dataset.defaultTarget = chosen.target;
    for (int column = 0; column < dataset.columnCount(); ++column) {
        const QString name = dataset.columnName(column);
        dataset.info[column].isDefaultFeature = name == chosen.target || chosen.features.contains(name);
    }
}

} // namespace

TableImporter::TableImporter(QWidget* window) : QObject(window), window_(window) {}

void TableImporter::openFile(const QString& path) {
    openDialog(TableSource::file(path), QSettings().value(encodingSetting).toString());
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
        keepRoles(table);
        if (!table.dataset->path.isEmpty() && !rememberImport(*table.dataset)) {
            emit notRemembered(tr(
                "This file will not be remembered as a recent one, because the settings could not be written."));
        }
        emit imported(table);
    });
    dialog->open();
}

} // namespace sentei::app
