#pragma once

#include <QWidget>

class QAbstractButton;
class QBoxLayout;
class QLabel;

namespace sentei::app {

class LessonPlayer;
struct Passage;

/// A lesson's step, in two parts: this one above the controls, and `foot` below them. Only the foot changes
/// during a task, so that the controls hold still under the mouse.
class LessonCard : public QWidget {
    Q_OBJECT

public:
    explicit LessonCard(LessonPlayer& player);

    /// The caller places it.
    QWidget* foot() const { return foot_; }

signals:
    void drillsAsked(const QString& lab);

private:
    void showStep();
    /// An empty column in place of the part's old one.
    QBoxLayout* renew(QWidget* part);
    QString placeText() const;
    void addTitles(QBoxLayout* column);
    void addDrillsLink(QBoxLayout* column);
    QString verdict() const;
    void addPrediction(QBoxLayout* column);
    void addHelp(QBoxLayout* column);
    void addExplanation(QBoxLayout* column);
    void addMovedOnNote(QBoxLayout* column);
    void addPassage(QBoxLayout* column, const Passage& passage);

    LessonPlayer& player_;
    QWidget* foot_;
    QLabel* place_;
    QAbstractButton* back_;
    QAbstractButton* next_;
};

} // namespace sentei::app
