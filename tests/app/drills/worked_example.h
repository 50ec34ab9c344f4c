#pragma once

#include "app/drills/kind.h"

namespace sentei::drills::linear {

/// What a kind states at seed 0, and the answer worked from that by hand.
struct WorkedExample {
    QString kind;
    /// Each is part of the prompt, or of a table's row with its cells joined by spaces.
    QStringList stated;
    double answer = 0;
    /// For numbers that the question rounds.
    double tolerance = 1e-9;
};

/// Makes each example a row of the current data-driven test.
void addExamples(const std::vector<WorkedExample>& examples);
/// Checks the current row.
void verifyExample();

/// The picture of the right choice.
const ui::Plot& rightPlot(const Question& question);

} // namespace sentei::drills::linear
