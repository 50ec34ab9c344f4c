#pragma once

class QWidget;

namespace sentei::app {

class Session;

/// Each opens over the window, and deletes itself when closed.
void showGlossary(QWidget* window, Session& session);
/// The shortcuts of the window's actions, and the keys of the figures.
void showShortcuts(QWidget* window);
void showAbout(QWidget* window);

} // namespace sentei::app
