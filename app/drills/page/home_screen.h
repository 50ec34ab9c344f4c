#pragma once

#include "app/drills/study/progress.h"

#include <QCoreApplication>
#include <QWidget>

class QAbstractButton;
class QBoxLayout;

namespace sentei::study {
class Study;
}

namespace sentei::app {

class DrillPage;

/// The ways to study, and the progress so far.
class HomeScreen : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(HomeScreen)

public:
    HomeScreen(DrillPage& page, study::Study& study, int em);

private:
    void addHeader(QBoxLayout* column);
    void offerHomework(const QWidget& button);
    void addModes(QBoxLayout* column);
    /// A card that has nothing to ask cannot be pressed.
    QAbstractButton* addMode(QBoxLayout* row, const QString& name, const QString& title, const QString& note,
                             bool hasWork = true);
    void offerProblems(const QWidget& card, bool derivations);
    void addTopics(QBoxLayout* column);
    void addSchedule(QBoxLayout* column);
    void addMistakes(QBoxLayout* column);
    void askForFile(bool isExport);
    void askForExamDate();

    DrillPage& page_;
    study::Study& study_;
    int em_;
    study::Progress progress_;
};

} // namespace sentei::app
