#pragma once

#include <QPoint>
#include <QRandomGenerator>

#include <functional>

class QWidget;

namespace sentei::test {

/// Chance, the mouse and the keyboard. Input enters where the system's would, so it meets grabs, modal
/// dialogs and shortcuts as a user's does. Points are on the screen.
class Hands {
public:
    /// Is told of each action before it is done.
    using Journal = std::function<void(const QString& kind, const QString& target)>;

    /// `pause` is called after each input.
    Hands(unsigned seed, Journal journal, std::function<void()> pause);

    int below(qsizetype count) { return dice_.bounded(static_cast<int>(count)); }
    bool oneIn(int count) { return below(count) == 0; }
    template <typename List>
    auto oneOf(const List& list) {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }
    QPoint pointIn(const QRect& area);

    /// The popup or dialog that takes input, or else the main window.
    static QWidget* front();

    void hover(const QString& target, QPoint at);
    void click(const QString& target, QPoint at, Qt::MouseButton button = Qt::LeftButton);
    /// Each move is an action. Now and then a shortcut is pressed on the way.
    void drag(const QString& target, QPoint from, const QRect& within);
    void turnWheel(const QString& target, QPoint at);
    void press(const QString& target, QKeyCombination keys);
    void pressShortcut();
    /// In place of the text that has the focus, then Enter.
    void type(const QString& target, const QString& text);

private:
    QRandomGenerator dice_;
    Journal journal_;
    std::function<void()> pause_;
};

} // namespace sentei::test
