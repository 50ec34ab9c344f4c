#pragma once

class QWidget;

namespace sentei::app {

/// Asks what a worksheet is to hold and where to save it, saves it, and reports how that went.
void askForWorksheet(QWidget* window);

} // namespace sentei::app
