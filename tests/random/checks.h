#pragma once

class QWidget;

namespace sentei::app {
class MainWindow;
}

namespace sentei::test {

// Each of these aborts with the reason. The window must have settled.

/// From now on, any of Qt's warnings is a fault.
void forbidWarnings();

/// The figures and the sentence on show are those of the session's Frame, and that is of the present scene.
void checkShownFrame(app::MainWindow& window);

/// The session's Frame is what the scene gives with nothing remembered.
void checkAgainstFreshFrame(app::MainWindow& window);

/// No `nan` or `inf` is painted.
void checkPaintedText(QWidget& window);

} // namespace sentei::test
