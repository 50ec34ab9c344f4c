#pragma once

#include <QByteArrayView>
#include <QString>

namespace sentei::app {

/// Throws `UserError` for JSON of a shape that would take far more memory or time than its size suggests.
/// It is one pass that allocates nothing, so call it before parsing. `path` is for the message.
void checkJsonLimits(QByteArrayView json, const QString& path);

} // namespace sentei::app
