#pragma once

#include "app/labs/kit/scene.h"

#include <QWidget>

#include <functional>

class QLabel;

namespace sentei::study {
class Study;
}

namespace sentei::app {

/// Shows whichever screen the `Study` is at. It keeps no state of its own, and reads no history until shown.
class DrillPage : public QWidget {
    Q_OBJECT

public:
    explicit DrillPage(study::Study& study);

    /// The files that no export may write over.
    std::function<QStringList()> sourceFiles = [] { return QStringList(); };

    /// These say how it went, on the page.
    void exportHistory(const QString& path);
    void importHistory(const QString& path);
    void openHomework(const QString& path);
    void saveResult(const QString& path);
    void openReport(const QStringList& paths);
    void saveMarks(const QString& path);

signals:
    void showMeAsked(const sentei::labs::Scene& scene);
    void lessonAsked(const QString& lab);
    void worksheetAsked();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void renew();
    QWidget* makeScreen();
    void say(const QString& message);
    /// Says why, if it fails.
    void attempt(const std::function<void()>& action);

    study::Study& study_;
    QLabel* problem_;
    QLabel* news_;
    QWidget* screen_ = nullptr;
    /// The font size that the screen was made for.
    int em_ = 0;
};

} // namespace sentei::app
