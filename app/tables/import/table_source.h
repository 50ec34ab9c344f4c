#pragma once

#include "app/tables/reading/read_table.h"

namespace sentei::app {

/// A file, or text that was pasted.
class TableSource {
public:
    static TableSource file(const QString& path);
    static TableSource pasted(const QString& text);

    const QString& name() const { return name_; }
    bool isFile() const { return !path_.isEmpty(); }
    bool isWorkbook() const { return isFile() && isWorkbookFile(path_); }

    TablePreview preview(const ReadOptions& options, const ReadProgress& progress = {}) const;
    DatasetPtr read(const ReadOptions& options, const ReadProgress& progress) const;

private:
    QString name_;
    QString path_;
    QByteArray utf8_;
};

} // namespace sentei::app
