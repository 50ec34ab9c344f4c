#include "tests/random/hands.h"

#include <QApplication>
#include <QDialog>
#include <QMainWindow>
#include <QTest>

#include <algorithm>
#include <array>

namespace sentei::test {
namespace {

void sendMouse(QTest::MouseAction action, Qt::MouseButton button, QPoint at) {
    if (const QWidget* window = Hands::front()) {
        const QPoint local = window->mapFromGlobal(at);
        // Qt Test takes (0, 0) for the centre, and refuses a point outside.
        const QPoint inside(qBound(1, local.x(), std::max(1, window->windowHandle()->width() - 1)),
                            qBound(1, local.y(), std::max(1, window->windowHandle()->height() - 1)));
        QTest::mouseEvent(action, window->windowHandle(), button, {}, inside);
    }
}

void sendKeys(QKeyCombination keys) {
    if (const QWidget* window = Hands::front()) {
        QTest::keyClick(window->windowHandle(), keys.key(), keys.keyboardModifiers());
    }
}

QString atPoint(const QString& target, QPoint at) {
    return QStringLiteral("%1 at %2, %3").arg(target).arg(at.x()).arg(at.y());
}

} // namespace

Hands::Hands(unsigned seed, Journal journal, std::function<void()> pause)
    : dice_(seed), journal_(std::move(journal)), pause_(std::move(pause)) {}

QPoint Hands::pointIn(const QRect& area) {
    return area.topLeft() + QPoint{below(area.width()), below(area.height())};
}

QWidget* Hands::front() {
    for (QWidget* window : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (window != nullptr) {
            return window;
        }
    }
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (qobject_cast<QMainWindow*>(window) != nullptr && window->isVisible()) {
            const QList<QDialog*> dialogs = window->findChildren<QDialog*>();
            const auto open = std::ranges::find_if(dialogs, &QWidget::isVisible);
            return open == dialogs.end() ? window : *open;
        }
    }
    return nullptr;
}

void Hands::hover(const QString& target, QPoint at) {
    journal_("hover", atPoint(target, at));
    sendMouse(QTest::MouseMove, Qt::NoButton, at);
    if (QWidget* under = QApplication::widgetAt(at); under != nullptr && oneIn(4)) {
        QHelpEvent rest(QEvent::ToolTip, under->mapFromGlobal(at), at);
        QApplication::sendEvent(under, &rest);
    }
    pause_();
}

void Hands::click(const QString& target, QPoint at, Qt::MouseButton button) {
    journal_(button == Qt::LeftButton ? "click" : "right click", atPoint(target, at));
    if (QApplication::activePopupWidget() != nullptr) {
        sendMouse(QTest::MouseMove, Qt::NoButton, at);
    }
    for (const QTest::MouseAction action : {QTest::MousePress, QTest::MouseRelease}) {
        sendMouse(action, button, at);
        pause_();
    }
}

void Hands::drag(const QString& target, QPoint from, const QRect& within) {
    journal_("take hold", atPoint(target, from));
    sendMouse(QTest::MousePress, Qt::LeftButton, from);
    pause_();
    QPoint at = from;
    for (int moves = 1 + below(4); moves > 0; --moves) {
        at =
            pointIn(oneIn(2) ? within.adjusted(-20, -20, 20, 20) : QRect(at - QPoint(15, 15), QSize(31, 31)));
        journal_("drag", atPoint(target, at));
        sendMouse(QTest::MouseMove, Qt::NoButton, at);
        pause_();
        if (oneIn(25)) {
            pressShortcut();
        }
    }
    sendMouse(QTest::MouseRelease, Qt::LeftButton, at);
    pause_();
}

void Hands::turnWheel(const QString& target, QPoint at) {
    const QPoint turn(0, 120 * oneOf(std::array{-5, -1, 1, 1, 5}));
    const Qt::KeyboardModifier held = oneIn(2) ? Qt::ControlModifier : Qt::NoModifier;
    journal_("wheel", atPoint(target, at));
    if (const QWidget* window = front()) {
        QWheelEvent event(window->mapFromGlobal(at), at, {}, turn, {}, held, Qt::NoScrollPhase, false);
        QApplication::sendEvent(window->windowHandle(), &event);
    }
    pause_();
}

void Hands::press(const QString& target, QKeyCombination keys) {
    journal_("key", target + u' ' + QKeySequence(keys).toString());
    sendKeys(keys);
    pause_();
}

void Hands::pressShortcut() {
    static const QStringList shortcuts{"Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y", "PgDown", "PgUp",
                                       "Esc",    "Tab",    "Return", "Space",  "1",      "2",      "Ctrl+G",
                                       "Ctrl+T", "Ctrl+H", "Ctrl+D", "Ctrl+M", "Ctrl+R"};
    const QString keys = oneOf(shortcuts);
    journal_("shortcut", keys);
    sendKeys(QKeySequence(keys)[0]);
    pause_();
}

void Hands::type(const QString& target, const QString& text) {
    journal_("type", target + u' ' + text);
    sendKeys(Qt::CTRL | Qt::Key_A);
    if (QWidget* field = QApplication::focusWidget()) {
        QInputMethodEvent event;
        event.setCommitString(text);
        QApplication::sendEvent(field, &event);
    }
    pause_();
    sendKeys(Qt::Key_Return);
    pause_();
}

} // namespace sentei::test
