#include "app/tables/import/table_source.h"

#include "app/common/translation.h"

#include <QFileInfo>

namespace sentei::app {

TableSource TableSource::file(const QString& path) {
    TableSource source;
    source.name_ = QFileInfo(path).fileName();
    source.path_ = QFileInfo(path).absoluteFilePath();
    return source;
}

TableSource TableSource::pasted(const QString& text) {
    TableSource source;
    source.name_ = App::tr("Pasted table");
    source.utf8_ = text.toUtf8();
    return source;
}

TablePreview TableSource::preview(const ReadOptions& options, const ReadProgress& progress) const {
    return isFile() ? previewTable(path_, options, progress) : previewTable(utf8_, name_, options);
}

DatasetPtr TableSource::read(const ReadOptions& options, const ReadProgress& progress) const {
    return isFile() ? readTable(path_, options, progress) : readTable(utf8_, name_, options, progress);
}

} // namespace sentei::app
