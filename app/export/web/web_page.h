#pragma once

#include "app/common/translation.h"

#include <QByteArray>

class QJsonObject;

namespace sentei::web {

SENTEI_TRANSLATION_CONTEXT(WebPages)

/// One HTML file that loads nothing, in the present language. `body` is HTML.
QByteArray stillPage(const QString& title, const QString& body);

/// The same, but built in the browser by resources/web/SCRIPT.js from `data`, which is stored compressed.
/// `head` is HTML for what must be readable without the script.
QByteArray scriptedPage(const QString& title, const QString& script, const QJsonObject& data,
                        const QString& head = {});

} // namespace sentei::web
