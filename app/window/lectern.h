#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>
#include <QRect>

#include <optional>

class QScreen;

namespace sentei::app {

class SpeakerView;
struct Workspace;

/// Places a talk on the screens: the window in full screen and, where there is a deck and a second screen,
/// the speaker's view on the other.
class Lectern : public QObject {
    Q_OBJECT

public:
    Lectern(QWidget& window, Workspace& workspace);
    ~Lectern() override;

    const QElapsedTimer& talk() const { return talk_; }
    bool hasOwnScreen() const { return !speaker_.isNull(); }

    void setPresenting(bool presenting);
    /// For when the notes have come up on the projector.
    void swapScreens();
    /// Makes the speaker's view anew, after the window's actions, the screens or the deck have changed.
    void place();

signals:
    void endAsked();
    void placed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill(QScreen* screen);

    QWidget& window_;
    Workspace& workspace_;
    QPointer<SpeakerView> speaker_;
    /// Invalid while there is no talk.
    QElapsedTimer talk_;
    /// Where the window was, if it has been moved to another screen.
    std::optional<QRect> home_;
    bool isSwapped_ = false;
};

} // namespace sentei::app
