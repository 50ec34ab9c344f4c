#pragma once

#include "app/cli/shell.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <sstream>

namespace sentei::test {

struct CommandRun {
    int status = 0;
    QString out;
    QString err;

    QJsonValue json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

inline CommandRun runCommand(const QStringList& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int status = app::runCommandLine(arguments, {out, err});
    return {status, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

} // namespace sentei::test
