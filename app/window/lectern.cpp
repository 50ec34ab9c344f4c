#include "app/window/lectern.h"

#include "app/window/speaker_view.h"
#include "app/workspace/workspace.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

#include <utility>

namespace sentei::app {
namespace {

/// Null if there is one screen, or the others only mirror it. The primary one is taken for the teacher's own.
QScreen* projectorFor(const QWidget& window) {
    const QScreen* primary = QGuiApplication::primaryScreen();
    for (QScreen* screen : QList<QScreen*>{window.screen()} + QGuiApplication::screens()) {
        const bool mirrors =
            primary->virtualSiblings().contains(screen) && screen->geometry().intersects(primary->geometry());
        if (screen != primary && !mirrors) {
            return screen;
        }
    }
    return nullptr;
}

} // namespace

Lectern::Lectern(QWidget& window, Workspace& workspace) : window_(window), workspace_(workspace) {
    const auto follow = [this] {
        if (talk_.isValid()) {
            place();
        }
    };
    // Queued, since a screen that goes is still in use until the signal returns.
    const auto followSoon = [this, follow] { QMetaObject::invokeMethod(this, follow, Qt::QueuedConnection); };
    connect(qGuiApp, &QGuiApplication::screenAdded, this, followSoon);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, followSoon);
    window.installEventFilter(this);
}

Lectern::~Lectern() {
    delete speaker_;
}

/// An arrow reaches a window only if no control or figure has a use for it.
bool Lectern::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !talk_.isValid()) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool isOnwards = key == Qt::Key_Right || key == Qt::Key_Down;
    if (!isOnwards && key != Qt::Key_Left && key != Qt::Key_Up) {
        return false;
    }
    workspace_.turnPage(isOnwards ? 1 : -1);
    return true;
}

void Lectern::setPresenting(bool presenting) {
    if (presenting != talk_.isValid()) {
        presenting ? talk_.start() : talk_.invalidate();
        place();
    }
}

void Lectern::swapScreens() {
    isSwapped_ = !isSwapped_;
    place();
}

void Lectern::fill(QScreen* screen) {
    if (screen != nullptr && screen != window_.screen()) {
        window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, false));
        home_ = home_.value_or(window_.geometry());
        window_.setScreen(screen);
        window_.setGeometry(screen->geometry());
    }
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, talk_.isValid()));
    if (!talk_.isValid() && home_) {
        window_.setGeometry(*std::exchange(home_, std::nullopt));
    }
}

void Lectern::place() {
    if (SpeakerView* old = std::exchange(speaker_, nullptr)) {
        // Not deleted at once: its own key may be what led here.
        old->hide();
        old->deleteLater();
    }
    QScreen* audience =
        talk_.isValid() && !workspace_.deck.slides().empty() ? projectorFor(window_) : nullptr;
    QScreen* own = QGuiApplication::primaryScreen();
    if (audience != nullptr && isSwapped_) {
        std::swap(audience, own);
    }
    fill(audience);
    if (talk_.isValid()) {
        window_.setFocus(); // Or the first control would keep the arrows to itself.
    }
    if (audience != nullptr) {
        speaker_ = new SpeakerView(workspace_, talk_, SpeakerView::Form::Screen);
        speaker_->setAttribute(Qt::WA_QuitOnClose, false);
        speaker_->setAttribute(Qt::WA_ShowWithoutActivating);
        speaker_->addActions(window_.actions()); // The clicker works whichever window has the focus.
        speaker_->installEventFilter(this);
        connect(speaker_, &SpeakerView::escaped, this, &Lectern::endAsked);
        speaker_->setScreen(own);
        speaker_->setGeometry(own->geometry());
        speaker_->showFullScreen();
    }
    emit placed();
}

} // namespace sentei::app
