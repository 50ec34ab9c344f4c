#pragma once

#include <QByteArray>
#include <QString>

#include <stdexcept>

namespace sentei::app {

/// Bad usage or bad input: exit status 2 on the command line, a message in the window.
class UserError : public std::runtime_error {
public:
    /// `message` is translated, plain text, and may quote whatever the user's file holds.
    explicit UserError(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace sentei::app
