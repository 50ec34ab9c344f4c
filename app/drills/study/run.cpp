#include "app/drills/study/run.h"

#include "app/drills/homework/homework.h"
#include "app/drills/study/syllabus.h"

#include <QRandomGenerator>

#include <algorithm>
#include <limits>

namespace sentei::study {
namespace {

constexpr int usualQuestions = 10;

/// Shuffled among equals.
QStringList weakestFirst(const Progress& progress, const std::function<bool(const Subject&)>& isWanted) {
    QStringList kinds;
    for (const Subject& subject : allSubjects()) {
        if (isWanted(subject)) {
            kinds << subject.id;
        }
    }
    std::shuffle(kinds.begin(), kinds.end(), questionDice());
    std::ranges::stable_sort(kinds, {}, [&](const QString& kind) { return progress.masteryOfKind(kind); });
    return kinds;
}

} // namespace

QRandomGenerator& questionDice() {
    static QRandomGenerator dice = QRandomGenerator::securelySeeded();
    return dice;
}

Item freshItem(const QString& kind) {
    return {kind, questionDice().bounded(std::numeric_limits<int>::max())};
}

QString Item::topic() const {
    return task ? task->problem.topic : subjectNamed(kind)->topic;
}

bool Item::isProblem() const {
    return task ? task->isProblem() : drills::problemKindNamed(kind) != nullptr;
}

drills::Problem Item::problem() const {
    return task ? homework::problemToAsk(*task).value_or(task->problem) : problemOf(kind, seed);
}

std::vector<std::optional<drills::Verdict>> Item::judge() const {
    QStringList given;
    std::ranges::transform(answers, std::back_inserter(given), &Answer::given);
    return task ? homework::markTask(*task, given) : drills::markParts(problem(), given);
}

Marks Item::marks() const {
    Marks sum;
    for (const Answer& answer : answers) {
        sum.earned += answer.isRight() ? answer.marks : 0;
        sum.outOf += answer.marks;
    }
    return sum;
}

bool Run::hasProblems() const {
    return std::ranges::any_of(items, &Item::isProblem);
}

Marks Run::marks() const {
    Marks sum;
    for (const Item& each : items) {
        sum.earned += each.marks().earned;
        sum.outOf += each.marks().outOf;
    }
    return sum;
}

std::vector<Item> reviewItems(const Progress& progress) {
    std::vector<Item> items;
    std::ranges::transform(progress.dueBy(progress.today), std::back_inserter(items), freshItem);
    bool hasNewProblem = false;
    for (const Subject& subject : allSubjects()) {
        if (std::ssize(items) < usualQuestions && !progress.standings.contains(subject.id) &&
            !(subject.isProblem() && std::exchange(hasNewProblem, true))) {
            items.push_back(freshItem(subject.id));
        }
    }
    return items;
}

std::vector<Item> topicItems(const Progress& progress, const QString& topic) {
    const auto weakest = [&](bool isProblem) {
        return weakestFirst(progress, [&](const Subject& subject) {
            return subject.topic == topic && subject.isProblem() == isProblem;
        });
    };
    const QStringList kinds = weakest(false);
    // No kind comes more than twice.
    std::vector<Item> items(std::min<qsizetype>(usualQuestions, 2 * kinds.size()));
    for (qsizetype index = 0; index < std::ssize(items); ++index) {
        items[index] = freshItem(kinds[index % kinds.size()]);
    }
    std::ranges::transform(weakest(true).mid(0, 1), std::back_inserter(items), freshItem);
    return items;
}

std::vector<Item> problemItems(const Progress& progress, bool derivations, const QString& topic) {
    constexpr int usualProblems = 3;
    const QStringList kinds = weakestFirst(progress, [&](const Subject& subject) {
        return subject.isProblem() && (topic.isEmpty() || subject.topic == topic) &&
               isDerivation(subject) == derivations;
    });
    std::vector<Item> items;
    std::ranges::transform(kinds.mid(0, usualProblems), std::back_inserter(items), freshItem);
    return items;
}

std::vector<Item> missedItems(const Progress& progress) {
    std::vector<Item> items;
    for (const Attempt& attempt : progress.missed) {
        if (std::ssize(items) < usualQuestions) {
            items.push_back({attempt.kind, attempt.seed});
        }
    }
    return items;
}

} // namespace sentei::study
