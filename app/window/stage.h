#pragma once

#include "app/labs/kit/lab.h"
#include "widgets/frame/frame_view.h"

#include <QElapsedTimer>
#include <QTimer>

class QProgressBar;
class QLabel;

namespace sentei::ui {
class BrushLayer;
}

namespace sentei::app {

class DeckPlayer;
class Easel;
class Overlay;
class Session;
struct Workspace;

/// The middle of the window: the session's Frame, with a progress bar and any news laid over it.
class Stage : public ui::FrameView {
    Q_OBJECT

public:
    explicit Stage(Workspace& workspace);

    /// Good news, which leaves by itself.
    void showNews(const QString& message);
    /// While anything is dragged, the axes hold still, and the changes are one step to undo.
    void setDragging(bool dragging);
    Easel& easel() const { return *easel_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpBrush(Workspace& workspace);
    void showFrame(double done);
    void redraw();
    void changeByFigure(const labs::Changes& changes);
    void takeBackClick();
    void showBusy(bool busy);
    void pick(const QString& id, double value, bool exact);

    Session& session_;
    Overlay& overlay_;
    const DeckPlayer& deck_;
    Easel* easel_;
    ui::BrushLayer* brushLayer_;
    QProgressBar* busy_;
    QLabel* news_;
    QTimer newsReading_;
    QString shownLab_;
    /// Since a figure last changed the scene.
    QElapsedTimer sinceClick_;
};

} // namespace sentei::app
