#pragma once

#include "app/labs/kit/scene.h"
#include "app/scenes/local_text.h"

#include <optional>

namespace sentei::app {

// docs/lessons.md gives the format. Every text is marked (widgets/model/marked_text.h), whatever the file's
// format was.

struct MultipleChoice {
    LocalText question;
    std::vector<LocalText> choices;
    /// An index into the choices.
    int answer = 0;
};

/// Holds while the readout is within the bounds or, if it is text, equals `text`.
struct Goal {
    /// A readout's id, or else a parameter's. `weights[1]` is an entry of a list.
    QString readout;
    std::optional<double> least;
    std::optional<double> most;
    std::optional<QString> text;
};

struct LessonTask {
    LocalText text;
    std::vector<Goal> goals;
    LocalText hint;
    /// Values that meet the goals, laid over the step's scene.
    std::map<QString, ui::Value> solution;
};

/// Words, a typeset formula, or both.
struct Passage {
    LocalText text;
    QString formula;
};

struct Derivation {
    LocalText title;
    std::vector<Passage> lines;
};

struct LessonStep {
    LocalText title;
    labs::Scene scene;
    /// The ids of the only controls to show.
    QStringList controls;
    LocalText text;
    std::optional<MultipleChoice> prediction;
    /// The ids of the only figures to show while the prediction is asked, or none for all.
    QStringList predictionFigures;
    std::optional<LessonTask> task;
    Passage explanation;
    std::optional<Derivation> derivation;
};

struct ClosingQuestion {
    MultipleChoice asked;
    LocalText explanation;
};

struct Lesson {
    /// The lab's id for a lesson of the course, and the file's path for any other.
    QString id;
    QString lab;
    LocalText title;
    std::vector<LessonStep> steps;
    /// These follow the steps, and take their numbers from the `closingStep`.
    std::vector<LocalText> recap;
    std::vector<ClosingQuestion> questions;
};

/// A step with no words, on the scene that the last step's solution leaves.
LessonStep closingStep(const Lesson& lesson);

/// The lesson of that lab, or else the one in that file. Throws `UserError`.
Lesson openLesson(const QString& labOrPath);

/// The ids of the course's lessons, in order.
QStringList courseIds();

} // namespace sentei::app
