#pragma once

#include "app/drills/toolkit.h"
#include "app/drills/worked.h"

namespace sentei::drills {

// What the kinds on a user's table are written with. A user's words go into a sentence by one call of
// `QString::arg`, never by `filled`, which would read a %2 in them.

/// Adds a kind that draws among those of `ask(0)` … `ask(count − 1)` that have one clear answer, if any has.
/// So no table can make a kind run out of draws.
void addListedKind(std::vector<Kind>& kinds, Kind kind, std::size_t count,
                   const std::function<Question(int index)>& ask);

/// Up to a hundred rows, evenly spread.
std::vector<int> caseRowsOf(const Sample& sample);

/// A user's words on one line, for a table's cell.
QString cellName(const std::string& name);
/// The same as marked text.
QString markedName(const QString& name);
QString markedName(const std::string& name);

/// Arithmetic on numbers that a question prints.
struct PrintedSum {
    /// `gap` where the numbers are too large or too small to print.
    double value = gap;
    /// To which the question must show the numbers, for the value to follow from them.
    int digits = usualDigits;
    /// "… = value", for between dollars.
    QString working;
};

PrintedSum printedSum(const Numbers& operands, const std::function<Worked(const Numbers&)>& formula);

} // namespace sentei::drills
