#pragma once

#include "app/scenes/lessons/reading.h"

#include <QObject>
#include <QVariantMap>

namespace sentei::app {

class Overlay;
class Session;

/// Leads through a lesson, and remembers the learner's place in the settings.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    enum class Phase { Loading, Predicting, Working, Done };
    /// The steps come first. A closing question is played as a step that has only a prediction.
    enum class Part { Step, Recap, Question };

    LessonPlayer(Session& session, Overlay& overlay);

    bool isActive() const { return lesson_.has_value(); }
    // These need an active lesson.
    const Lesson& lesson() const { return *lesson_; }
    const LessonStep& step() const { return pages_[index_]; }
    /// Among the steps, the recap and the questions.
    int index() const { return index_; }
    int pageCount() const { return static_cast<int>(pages_.size()); }
    Part part() const;
    Phase phase() const { return phase_; }
    /// The learner's choice, if they made one.
    std::optional<int> guess() const { return guess_; }
    /// Marked text, with the numbers of the step's first frame, or of the newest frame that met its task.
    QString atStart(const LocalText& text) const { return words(text, start_); }
    QString atEnd(const LocalText& text) const { return words(text, end_); }

    /// Whether the scene has left the one whose numbers `atEnd` gives.
    bool hasMovedOn() const { return hasMovedOn_; }
    void returnToEnd();

    /// At the step where it was left. Throws `UserError`.
    void start(const QString& labOrPath);
    /// The lesson that was open last, or the first of the course.
    static QString lastLessonId();
    /// Whether its last question has ever been answered, or its last page passed.
    static bool isFinished(const QString& id);
    void stop();

    /// Past the last page comes the next lesson of the course.
    void goTo(int index);
    void predict(std::optional<int> choice);
    void solve();
    /// For a clicker: skips the prediction, solves the task, or goes to the next step.
    void advance();

signals:
    /// The lesson or the step is another.
    void stepChanged();
    void phaseChanged();
    void finished();
    /// `atEnd` or `hasMovedOn` may give something else.
    void endChanged();
    /// The settings could not be written. Not repeated at every step.
    void notRemembered(const QString& message);

private:
    QString words(const LocalText& text, const Reading& now) const;
    void remember(const QVariantMap& place);
    void rememberFinish();
    void veil(bool isAsking);
    void enter(Phase phase);
    void readFrame();
    bool isMetBy(const Reading& now) const;

    Session& session_;
    Overlay& overlay_;
    std::optional<Lesson> lesson_;
    std::vector<LessonStep> pages_;
    int index_ = 0;
    Phase phase_ = Phase::Loading;
    std::optional<int> guess_;
    Reading start_;
    Reading end_;
    labs::Scene endScene_;
    bool hasMovedOn_ = false;
    bool wasRemembered_ = true;
    /// The drags that made the present scene and that first met the task, or 0.
    int sceneDrag_ = 0;
    int meetingDrag_ = 0;
};

} // namespace sentei::app
