#pragma once

#include "app/export/web/live_page.h"

class QWidget;

namespace sentei::app {

// What the window asks and shows while it exports live pages and moving pictures.

/// Up to `most` of the scene's sliders and choices. Empty if the user cancels.
QStringList askForLiveControls(QWidget* window, const labs::Scene& scene, const ui::Frame& frame, int most);

/// Runs `work` on this thread and its computations on another, behind a dialog of its progress. False if the
/// user cancelled.
bool runExport(QWidget* window, const std::function<void(ExportJob&)>& work);

/// Shows the size of what is about to be written, with any warning. False if the user cancels.
bool confirmPage(QWidget* window, const web::Bulk& bulk, const QString& warning);

} // namespace sentei::app
