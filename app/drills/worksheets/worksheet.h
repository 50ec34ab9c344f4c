#pragma once

#include "app/drills/problem.h"

namespace sentei::app {

struct WorksheetPlan {
    /// In all versions together.
    static constexpr int mostQuestions = 5000;
    /// One for each letter.
    static constexpr int mostVersions = 26;

    std::vector<const drills::Kind*> kinds;
    int count = 10;
    std::uint64_t seed = 1;
    int versions = 1;
    std::vector<const drills::ProblemKind*> problemKinds;
    int problemCount = 0;
    /// Of the user's table that the kinds are on, if any. It goes into each question's id.
    QString fingerprint;
};

struct WorksheetItem {
    /// Names this very question in this language, whatever worksheet it is on.
    QString id;
    drills::Question question;
};

struct WorksheetProblem {
    /// As for a question.
    QString id;
    drills::Problem problem;
};

struct WorksheetVersion {
    /// A, B, …
    QString letter;
    /// "Version A"; empty for a worksheet's only version.
    QString label;
    std::vector<WorksheetItem> items;
    /// They follow the questions, and are numbered on from them.
    std::vector<WorksheetProblem> problems;
};

struct Worksheet {
    std::uint64_t seed = 1;
    /// All have the same kinds in the same order.
    std::vector<WorksheetVersion> versions;
};

/// The kinds of these topics that have these ids, in the course's order; an empty list allows all.
/// Throws `UserError` for a wrong id.
std::vector<const drills::Kind*> chosenKinds(const QStringList& topics, const QStringList& ids = {});
/// The same among the kinds on a user's table, which must outlive the result. One at least must be left.
std::vector<const drills::Kind*> chosenKindsAmong(const std::vector<drills::Kind>& kinds,
                                                  const QStringList& topics = {},
                                                  const QStringList& ids = {});
std::vector<const drills::ProblemKind*> chosenProblemKinds(const QStringList& topics,
                                                           const QStringList& ids = {});

/// Takes a kind from each topic in turn, and none again until all are used. A larger count only adds to the
/// end of the first version. Throws `UserError` past the limit, or if problems are wanted of no kind.
Worksheet makeWorksheet(const WorksheetPlan& plan);

} // namespace sentei::app
