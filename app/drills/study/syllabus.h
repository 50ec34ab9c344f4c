#pragma once

#include "app/drills/problem.h"
#include "app/drills/study/attempt.h"

namespace sentei::study {

/// A kind of question or of problem: what the schedule knows of either.
struct Subject {
    QString id;
    QString topic;
    int version = 1;
    /// Null for a problem.
    const drills::Kind* question = nullptr;

    bool isProblem() const { return question == nullptr; }
};

/// In the course's order, each topic's problems after its questions.
const std::vector<Subject>& allSubjects();
/// Null for a kind that this version lacks.
const Subject* subjectNamed(const QString& id);

/// Whether it is a problem whose lines the learner types.
bool isDerivation(const Subject& subject);

/// A single question comes as a problem of one part, with no stem.
drills::Problem problemOf(const QString& kind, int seed);

} // namespace sentei::study
