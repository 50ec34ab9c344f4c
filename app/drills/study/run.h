#pragma once

#include "app/drills/problem_marking.h"
#include "app/drills/study/progress.h"

class QRandomGenerator;

namespace sentei::homework {
struct Homework;
struct Task;
} // namespace sentei::homework

namespace sentei::study {

/// What has been done about a single question, or one part of a problem.
struct Answer {
    /// What it is worth.
    int marks = 1;
    /// A choice's letter, or what has been typed so far.
    QString given;
    /// Nothing until it is marked.
    std::optional<drills::Verdict> verdict;
    /// How many hints are on show.
    int hints = 0;

    bool isRight() const { return verdict && verdict->isRight; }
};

struct Marks {
    int earned = 0;
    int outOf = 0;
};

/// A question or a problem of a run. It outlives a change of language.
struct Item {
    QString kind;
    int seed = 0;
    /// One for each part, once the run has started.
    std::vector<Answer> answers;
    /// In a homework, this says what is asked and how it is marked, rather than the kind and the seed.
    std::shared_ptr<const homework::Task> task;

    QString topic() const;
    bool isProblem() const;
    /// A single question comes as a problem of one part.
    drills::Problem problem() const;
    /// What each part's answer deserves. Nothing where it is blank or unreadable.
    std::vector<std::optional<drills::Verdict>> judge() const;
    Marks marks() const;
};

/// A sitting: some questions, and then their summary.
struct Run {
    enum class Mode { Review, Topic, Mock, Mistakes, Problems, Derivations, Homework };

    Mode mode = Mode::Review;
    std::vector<Item> items;
    /// The item on show; one past the last is the summary.
    int place = 0;
    /// Which of its parts is on show.
    int part = 0;
    /// Only of a homework.
    std::shared_ptr<const homework::Homework> homework;
    QString file;
    QString student;

    int size() const { return static_cast<int>(items.size()); }
    bool isAtSummary() const { return place == size(); }
    /// These are of what is on show, which must not be the summary.
    const Item& item() const { return items.at(place); }
    const Answer& answer() const { return item().answers.at(part); }
    drills::Question question() const { return item().problem().parts.at(part).question; }
    /// A mock exam that has not been handed in.
    bool isExamRunning() const { return mode == Mode::Mock && !items.front().answers.front().verdict; }
    bool hasProblems() const;
    Marks marks() const;
};

/// What picks the questions. Seeding it makes a sitting repeatable.
QRandomGenerator& questionDice();
Item freshItem(const QString& kind);

// What each mode asks. A mock exam has mock.h.

/// Every kind that is due, made up to ten with kinds not yet met, of which at most one is a problem.
std::vector<Item> reviewItems(const Progress& progress);
/// The topic's kinds of question in turn, the weakest first, and then its weakest problem.
std::vector<Item> topicItems(const Progress& progress, const QString& topic);
/// The three weakest problems, or derivations, of a topic or, if it is empty, of all.
std::vector<Item> problemItems(const Progress& progress, bool derivations, const QString& topic = {});
/// The very questions and problems that were missed.
std::vector<Item> missedItems(const Progress& progress);

} // namespace sentei::study
