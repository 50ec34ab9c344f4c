#pragma once

#include "app/drills/study/mock.h"

#include <QCoreApplication>
#include <QWidget>

class QAbstractButton;
class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;

namespace sentei::study {
class Study;
}

namespace sentei::app {

/// Chooses a mock exam's topics, length and difficulty, beside the scores so far.
class MockScreen : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MockScreen)

public:
    MockScreen(study::Study& study, int em);

private:
    void addChoices(QBoxLayout* column, const study::MockPlan& plan);
    void addTopics(QBoxLayout* column, const study::MockPlan& plan);
    void addScores(QBoxLayout* column, int em) const;
    void addFooter(QBoxLayout* column);
    void takePreset(int index);
    /// Draws the paper that is now chosen, and says what it holds.
    void drawPaper();

    study::Study& study_;
    QComboBox* presets_;
    QComboBox* length_;
    QComboBox* difficulty_;
    QLabel* mix_;
    QLabel* contents_;
    QAbstractButton* start_ = nullptr;
    QList<QCheckBox*> topics_;
    std::vector<study::Item> paper_;
};

} // namespace sentei::app
