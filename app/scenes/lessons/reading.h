#pragma once

#include "app/scenes/lessons/lesson.h"
#include "widgets/model/frame.h"

namespace sentei::app {

/// A scene's readouts and then its parameters, as a lesson reads them. Asking for one that it lacks throws
/// `UserError`.
class Reading {
public:
    Reading() = default;
    Reading(const labs::Scene& scene, const ui::Frame& frame);

    bool meets(const LessonTask& task) const;
    QString textOf(const QString& name) const;

private:
    ui::Readout find(const QString& name) const;

    std::vector<ui::Readout> readouts_;
};

/// The marked text with `{name}` filled from `now`, `{start.name}` from the step's first reading, and
/// `{goal}` from the first bound of its task.
QString filled(const LocalText& text, const LessonStep& step, const Reading& start, const Reading& now);

/// Plays every step with its stored solution, and gives all that a learner would read, as plain text. Throws
/// `UserError` if a task is met at its start or not by its solution.
QString playLesson(const Lesson& lesson);

} // namespace sentei::app
