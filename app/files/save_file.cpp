#include "app/files/save_file.h"

#include "app/data/user_error.h"

#include <QCoreApplication>
#include <QSaveFile>

namespace sentei::app {

void saveFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        throw UserError(QCoreApplication::translate("SaveFile", "%1 could not be written: %2")
                            .arg(path, file.errorString()));
    }
}

} // namespace sentei::app
