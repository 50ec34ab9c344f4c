#include "app/window/preferences.h"

#include "app/data/language.h"

#include <QSettings>

namespace sentei::app {

QStringList lookIds() {
    return {"light", "dark", "high-contrast"};
}

ui::Look preferredLook() {
    return static_cast<ui::Look>(
        std::max<qsizetype>(0, lookIds().indexOf(QSettings().value("theme").toString())));
}

void preferLook(ui::Look look) {
    QSettings().setValue("theme", lookIds().at(static_cast<int>(look)));
}

QString preferredLanguage() {
    return QSettings().value("language", systemLanguage()).toString();
}

void preferLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

} // namespace sentei::app
