#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QToolButton;

namespace sentei::app {

/// A message in a row of its own, so that it covers nothing. It stays until it is dismissed or hidden.
class Banner : public QFrame {
    Q_OBJECT

public:
    /// `name` is the object name of its text.
    explicit Banner(const QString& name);

    void say(const QString& message);
    /// With a button that dismisses the message and then runs `action`.
    void offer(const QString& message, const QString& button, std::function<void()> action);
    /// Meanwhile a message waits unseen, as it must while the window is on a projector.
    void setWithheld(bool withheld);

protected:
    void changeEvent(QEvent* event) override;

private:
    QLabel* message_;
    QToolButton* offer_;
    std::function<void()> action_;
    bool isWithheld_ = false;
    bool isWaiting_ = false;
};

} // namespace sentei::app
