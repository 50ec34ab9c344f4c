#include "app/window/preferences.h"

#include "app/common/language.h"
#include "app/common/save_settings.h"

#include <QSettings>

namespace sentei::app {

QStringList lookIds() {
    return {"light", "dark", "high-contrast"};
}

ui::Look preferredLook() {
    return static_cast<ui::Look>(
        std::max<qsizetype>(0, lookIds().indexOf(QSettings().value("theme").toString())));
}

bool preferLook(ui::Look look) {
    return saveSettings({{"theme", lookIds().at(static_cast<int>(look))}});
}

bool prefersTransitions() {
    return QSettings().value("transitions", true).toBool();
}

bool preferTransitions(bool on) {
    return saveSettings({{"transitions", on}});
}

bool isFirstStart() {
    const QSettings settings;
    return !settings.contains("started") && !settings.contains("lessons/last");
}

bool rememberStart() {
    return saveSettings({{"started", true}});
}

QString preferredLanguage() {
    return QSettings().value("language", systemLanguage()).toString();
}

bool preferLanguage(const QString& code) {
    return saveSettings({{"language", code}});
}

} // namespace sentei::app
