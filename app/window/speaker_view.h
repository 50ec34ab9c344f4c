#pragma once

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace sentei::app {

struct Workspace;

/// What only the teacher needs: the notes, what comes next, and a clock.
class SpeakerView : public QWidget {
    Q_OBJECT

public:
    /// A screen of its own has room for a picture of the next slide; a strip under the stage only names it.
    enum class Form { Screen, Strip };

    /// `talk` has run since the talk began, and must outlast this.
    SpeakerView(Workspace& workspace, const QElapsedTimer& talk, Form form);

signals:
    void escaped();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void showSlide();
    void showNextPicture();
    void showTime();

    Workspace& workspace_;
    const QElapsedTimer& talk_;
    Form form_;
    QLabel* title_;
    QLabel* clock_;
    QPlainTextEdit* notes_;
    QLabel* next_;
    QLabel* nextPicture_;
};

} // namespace sentei::app
