#pragma once

#include "app/drills/study/run.h"

#include <chrono>

namespace sentei::study {

/// Only the mix of forms makes a paper harder: no question has a measured difficulty.
enum class Difficulty {
    /// Single questions with four choices.
    Basic,
    /// Single questions of every form, and problems for about a third of the marks.
    Standard,
    /// Problems for about two thirds of the marks, and numbers to type before any choices.
    Hard,
};

/// `basic`, `standard` or `hard`, as the history has it.
QString difficultyId(Difficulty difficulty);

struct MockPlan {
    /// None is all.
    QStringList topics;
    /// A single question has one.
    int marks = 30;
    Difficulty difficulty = Difficulty::Standard;

    std::chrono::minutes duration() const { return std::chrono::minutes(marks * 3 / 2); }
};

/// A shuffled paper of exactly the plan's marks, spread evenly over its topics. No problem comes twice, so a
/// few topics may fall short of their share; a kind of question comes again only when all are used.
std::vector<Item> mockItems(const MockPlan& plan);

} // namespace sentei::study
