#pragma once

#include "app/drills/problem.h"
#include "app/drills/toolkit.h"
#include "app/drills/worked.h"

namespace sentei::drills {

// What the problems in parts are written with, besides toolkit.h.

/// Wrong arithmetic, and the mistake that it is.
struct WrongWorking {
    Worked working;
    QString mistake;
};

/// A part that is answered with a number.
struct NumberPart {
    QString prompt;
    int marks = 1;
    QStringList hints;
    /// Mathematics without its marks. A symbol starts the line of working; an equation is also the last hint.
    QString formula;
    /// From the givens and the earlier parts.
    Worked working;
    /// From `core`, where that has the function. Otherwise it is the working's value.
    double answer = gap;
    /// Those that give the right answer in this draw are left out.
    std::vector<WrongWorking> slips;
    /// The solution's words, which come before the line of working.
    QString explanation;
    /// The readout that equals the answer in the problem's lab, if any does.
    QString readout;
};

/// Gives the part's answer, for later parts to work with.
Worked addPart(Problem& problem, const NumberPart& part);

/// A part that is answered by one of four choices.
struct ChoicePart {
    QString prompt;
    QStringList hints;
    QStringList choices;
    int right = 0;
    /// What any other choice shows.
    QString mistake;
    QString solution;
};

void addChoicePart(Problem& problem, const ChoicePart& part);

/// `count` whole numbers.
Numbers drawWholes(Random& random, int count, int least, int most);
Numbers shuffled(Random& random, const Numbers& numbers);

/// offset + factor × each.
Numbers rescaled(Numbers numbers, double factor, double offset = 0);
/// first + factor × second.
Numbers plusMultiple(Numbers first, double factor, const Numbers& second);
/// Less their mean.
Numbers centredOnMean(const Numbers& numbers);

/// A line of a `gridFigure`.
QStringList gridLine(const QString& heading, const Numbers& numbers);

} // namespace sentei::drills
