#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace sentei::app {

/// Gives each slider on the panel, now or later, a menu that asks for its sweep as a GIF.
void offerSweeps(QWidget* panel, const std::function<void(const QString& parameter)>& exportSweep);

} // namespace sentei::app
