#pragma once

#include "app/drills/marking.h"
#include "app/drills/problem.h"

namespace sentei::drills {

// An answer is a choice's letter, or the text that was typed.

/// Nothing if the answer is blank or unreadable.
std::optional<Verdict> markAnswer(const Question& question, const QString& given);

/// A verdict for each part, and nothing where its answer is missing, blank or unreadable. A part that follows
/// from the learner's own earlier numbers is right, with `followsOwnSlip`. They may have been carried on as
/// typed or unrounded. A wrong 0 that no known mistake gives is not carried, since it spares the working.
std::vector<std::optional<Verdict>> markParts(const Problem& problem, const QStringList& given);

/// Whether the part can be right given an earlier slip.
bool followsThrough(const Part& part);

int fullMarks(const Problem& problem);
int marksEarned(const Problem& problem, const std::vector<std::optional<Verdict>>& verdicts);

/// The answer to each part for a learner who has `value` for the part `slipped`, and makes no other slip.
std::vector<double> answersAfterSlip(const Problem& problem, int slipped, double value);

/// (a), (b), …
QString partLabel(int part);
/// [2 marks]
QString marksText(int marks);

} // namespace sentei::drills
