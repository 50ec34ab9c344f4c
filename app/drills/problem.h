#pragma once

#include "app/drills/kind.h"

namespace sentei::drills {

/// One step of a problem, marked by itself.
struct Part {
    /// Its `form` is set here. It may have figures of its own, and without a `showMe` it takes the problem's.
    Question question;
    int marks = 1;
    /// Shown one at a time. Each goes a step further, and none gives the answer.
    QStringList hints;
    /// The answer that follows from the answers to the parts before it, where it rests on any. `earlier` has
    /// a number for each of those parts: the learner's own if it was wrong, and otherwise the exact one.
    std::function<double(const std::vector<double>& earlier)> followThrough;
};

/// Three to six parts on one small data set, or the lines of one derivation.
struct Problem {
    /// These two are filled in by `makeProblem`.
    QString kind;
    QString topic;

    QString prompt;
    /// In sight during every part.
    std::vector<ui::Figure> figures;
    std::vector<Part> parts;
    ShowMe showMe;
};

/// An endless supply of problems of one pattern. Its members mean what those of `Kind` do, and no question
/// has its id.
struct ProblemKind {
    QString id;
    QString topic;
    int version = 1;
    std::function<std::any(Random&)> draw;
    /// The draw is thrown away if this gives no parts, or one without a clear answer.
    std::function<Problem(const std::any& givens)> ask;
};

template <typename Draw, typename Ask>
ProblemKind makeProblemKind(const QString& id, Draw draw, Ask ask, int version = 1) {
    return {id, {}, version, std::move(draw), takingAny<Draw>(std::move(ask))};
}

/// In the course's order.
const std::vector<ProblemKind>& allProblemKinds();
/// Null for any other id.
const ProblemKind* problemKindNamed(const QString& id);

/// The same kind and seed always give the same problem, in either language.
Problem makeProblem(const ProblemKind& kind, std::uint64_t seed);

} // namespace sentei::drills
