#include "app/drills/study/mock.h"

#include "app/drills/study/syllabus.h"

#include <QRandomGenerator>

#include <algorithm>

namespace sentei::study {
namespace {

using Subjects = std::vector<const Subject*>;

bool isTyped(const Subject* subject) {
    return subject->question->form == drills::Form::Number;
}

/// Shuffled so that the topics give one each in turn.
Subjects inTurnsOfTopics(Subjects subjects) {
    std::ranges::shuffle(subjects, questionDice());
    QStringList topics = drills::topicIds();
    std::shuffle(topics.begin(), topics.end(), questionDice());
    std::map<QString, int> taken;
    std::map<std::pair<int, qsizetype>, const Subject*> byTurn;
    for (const Subject* subject : subjects) {
        byTurn[{taken[subject->topic]++, topics.indexOf(subject->topic)}] = subject;
    }
    std::ranges::transform(byTurn, subjects.begin(), [](const auto& entry) { return entry.second; });
    return subjects;
}

Subjects questionsFor(Subjects questions, Difficulty difficulty) {
    if (difficulty == Difficulty::Basic && !std::ranges::all_of(questions, isTyped)) {
        std::erase_if(questions, isTyped);
    }
    questions = inTurnsOfTopics(questions);
    if (difficulty == Difficulty::Hard) {
        std::ranges::stable_partition(questions, isTyped);
    }
    return questions;
}

} // namespace

QString difficultyId(Difficulty difficulty) {
    return QStringList{"basic", "standard", "hard"}.at(static_cast<int>(difficulty));
}

std::vector<Item> mockItems(const MockPlan& plan) {
    Subjects questions;
    Subjects problems;
    for (const Subject& subject : allSubjects()) {
        if (plan.topics.isEmpty() || plan.topics.contains(subject.topic)) {
            (subject.isProblem() ? problems : questions).push_back(&subject);
        }
    }
    const int share = plan.marks * static_cast<int>(plan.difficulty) / 3;
    std::vector<Item> items;
    int marks = 0;
    for (const Subject* subject : inTurnsOfTopics(problems)) {
        if (marks >= share) {
            break;
        }
        // A problem is taken if it brings the marks nearer to the share.
        const Item item = freshItem(subject->id);
        if (const int worth = drills::fullMarks(item.problem());
            2 * marks + worth <= 2 * share && marks + worth <= plan.marks) {
            items.push_back(item);
            marks += worth;
        }
    }
    questions = questionsFor(questions, plan.difficulty);
    for (int turn = 0; turn < plan.marks - marks && !questions.empty(); ++turn) {
        items.push_back(freshItem(questions[turn % questions.size()]->id));
    }
    std::ranges::shuffle(items, questionDice());
    return items;
}

} // namespace sentei::study
