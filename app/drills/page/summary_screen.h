#pragma once

#include <QCoreApplication>
#include <QWidget>

class QAbstractButton;
class QBoxLayout;

namespace sentei::study {
class Study;
}

namespace sentei::app {

class DrillPage;

/// All the questions of a run: a mock exam's answer sheet, or the marks, with a way back to each question.
class SummaryScreen : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SummaryScreen)

public:
    SummaryScreen(DrillPage& page, study::Study& study, int em);

private:
    void addQuestions(QBoxLayout* column, int perRow, int em);
    QAbstractButton* cardOf(int place, int em) const;
    void handIn();
    void addHomeworkFooter(QBoxLayout* column, DrillPage& page);
    void addFooter(QBoxLayout* column);

    study::Study& study_;
    /// For each item, how many of its parts have no readable answer.
    QList<int> blanks_;
};

} // namespace sentei::app
