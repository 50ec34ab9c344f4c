#pragma once

#include "widgets/frame/frame_view.h"

class QProgressBar;
class QLabel;

namespace sentei::app {

class Session;

/// The middle of the window: the session's Frame, with a progress bar and any error laid over it.
class Stage : public ui::FrameView {
    Q_OBJECT

public:
    explicit Stage(Session& session);

    /// Stays until it is dismissed, or the user goes on to change something.
    void showError(const QString& message);
    /// The same for good news, which leaves by itself.
    void showNews(const QString& message);
    /// While anything is dragged, the axes hold still.
    void setDragging(bool dragging);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showFrame(double done);
    void showBusy(bool busy);
    void pick(const QString& id, double value, bool exact);
    void placeOverlays();

    Session& session_;
    QProgressBar* busy_;
    QWidget* banner_;
    QLabel* error_;
    QLabel* news_;
    QString shownLab_;
};

} // namespace sentei::app
