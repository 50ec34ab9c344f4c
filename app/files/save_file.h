#pragma once

#include <QByteArray>
#include <QString>

namespace sentei::app {

/// Writes all of it or nothing: on a `UserError`, any old file is left whole.
void saveFile(const QString& path, const QByteArray& bytes);

} // namespace sentei::app
