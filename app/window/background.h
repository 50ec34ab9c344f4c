#pragma once

#include <QString>

#include <functional>
#include <stop_token>

class QWidget;

namespace sentei::app {

/// Runs `work` on another thread and waits, behind a dialog if it takes long. False if the user cancelled.
/// Whatever else `work` throws is thrown from here.
bool waitInBackground(QWidget* window, const QString& label,
                      const std::function<void(const std::stop_token&)>& work);

} // namespace sentei::app
