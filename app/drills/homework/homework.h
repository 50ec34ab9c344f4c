#pragma once

#include "app/drills/problem_marking.h"

namespace sentei::homework {

SENTEI_TRANSLATION_CONTEXT(Homework)

/// An answer that earns a part's marks after a named mistake in an earlier part.
struct Sequel {
    int part = 0;
    int earlierPart = 0;
    QString mistake;
    /// The number or, where the part has choices, the index of one.
    double answer = 0;
    double tolerance = 0;
};

/// A question or a problem, as a homework's file holds it.
struct Task {
    /// A single question is a problem of one part. It has no `followThrough` and no `showMe`, and of its
    /// figures only the tables.
    drills::Problem problem;
    std::vector<Sequel> sequels;
    /// Whether it has plots or trees, which only the page holds.
    bool hasPictures = false;
    /// Where its kind, at this version, gives it from a seed.
    std::optional<int> seed;
    int version = 1;

    bool isProblem() const { return problem.parts.size() > 1 || !problem.prompt.isEmpty(); }
};

struct NamedMistake {
    /// Marked text.
    QString name;
    QString lab;
};

/// All that is needed to mark a homework, whatever has become of its kinds since.
struct Homework {
    static constexpr int mostTasks = 200;

    /// Of what is marked and not of the wording, so both languages of a homework have the same.
    QString id;
    std::vector<Task> tasks;
    std::map<QString, NamedMistake> mistakes;
};

/// The task of a problem or a question that has no expression to type. `seed` is kept only if it gives this
/// very one.
Task taskOf(const drills::Problem& problem, int seed);
/// A question as a problem of one part.
drills::Problem asProblem(const drills::Question& question);
Homework homeworkOf(std::vector<Task> tasks);

/// As `markParts`, but an answer follows from an earlier slip only as the task's sequels say.
/// resources/web/marking.js does the same.
std::vector<std::optional<drills::Verdict>> markTask(const Task& task, const QStringList& given);

/// What the window shows: the task drawn afresh if this version still gives the same, or else as it is
/// stored. Nothing if that would lack a picture.
std::optional<drills::Problem> problemToAsk(const Task& task);

/// 3 or 3(b), for the part of the task at this index.
QString labelOf(const Homework& homework, int task, int part);

} // namespace sentei::homework
