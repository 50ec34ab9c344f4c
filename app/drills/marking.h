#pragma once

#include "app/drills/question.h"

namespace sentei::drills {

struct Verdict {
    bool isRight = false;
    /// Empty for a right answer, and for a wrong number that no known mistake gives.
    QString mistake;
    /// What is particular to this answer, such as the shapes that cannot be multiplied.
    QString remark;
    /// Right given the learner's own earlier slip, which earns the marks.
    bool followsOwnSlip = false;
};

/// The numbers that the text could mean. "1,250" has two readings, and the learner has the benefit of the
/// doubt.
std::vector<double> readingsOf(const QString& typed);

/// A typed number within this of a slip is taken for it.
double toleranceOf(const Question& question, const Slip& slip);

Verdict markChoice(const Question& question, int choice);

/// Takes 0.375, 3/8, 0,375, 37.5% and full-width digits, or an expression where the question asks for one.
/// Nothing if the text is unreadable: ask again.
std::optional<Verdict> markTyped(const Question& question, const QString& text);

} // namespace sentei::drills
