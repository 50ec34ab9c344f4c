#pragma once

#include "app/drills/kind.h"
#include "app/tables/joined_table.h"
#include "core/data/generators.h"
#include "core/data/random.h"

#include <array>
#include <span>

namespace sentei {
struct FoldScore;
}

namespace sentei::drills {

// What the computed kinds are written with.

using Numbers = std::vector<double>;

double total(const Numbers& numbers);

// Drawing. Draw each number in a statement of its own, or in a list in braces: the order in which a call's
// arguments are evaluated differs between compilers.

int between(Random& random, int least, int most);

template <typename Item>
Item oneOf(Random& random, std::initializer_list<Item> items) {
    return items.begin()[random.below(static_cast<int>(items.size()))];
}

/// −1 or 1.
int drawSign(Random& random);
/// A multiple of 0.1, from `least` to `most` tenths.
double drawTenths(Random& random, int least, int most);
/// One for a lab's own generator.
int drawSeed(Random& random);
/// Two weights, one of each sign.
Givens<std::array<double, 2>> drawOpposites(Random& random);
/// For points around a curve.
GeneratorOptions drawCurveOptions(Random& random, int rows);

// Wording.

constexpr int usualDigits = 4;

/// With a true minus, and a half rounded up as by hand.
QString shown(double number, int digits = usualDigits);
/// "3, 1, 4", or with another separator.
QString shown(std::span<const double> numbers, const QString& separator = ", ", int digits = usualDigits);
inline QString shown(const QString& text) {
    return text;
}

/// The digits to which `operands` must be shown for `work` on them to give its result, shown to
/// `resultDigits`.
int digitsFor(const Numbers& operands, const std::function<double(const Numbers&)>& work,
              int resultDigits = usualDigits);

/// Fills %1 to %9. A negative number after an operator is put in brackets.
QString filledWith(QString sentence, const QStringList& texts);

template <typename... Values>
QString filled(const QString& sentence, const Values&... values) {
    return filledWith(sentence, {shown(values)...});
}

// Data with known answers.

Table pointsTable(Numbers x, Numbers y);
/// Rows with x = 1, 2, … and these targets.
Sample numberedRows(const Numbers& targets);
/// Group g has x = g + 1, and so many rows in each of the classes A, B, …
Sample groupedClasses(const std::vector<Numbers>& groups);
/// Folds of one size, with these errors.
std::vector<FoldScore> equalFolds(const Numbers& errors);

/// Column `index`, from 1 to 15, of sixteen rows of ±`size`. Each has mean 0, and any two are orthogonal.
Numbers contrast(int index, double size = 1);
/// `contrast(2)`, turned so that its correlation with `contrast(1)` is ρ.
Numbers correlatedContrast(double rho);
/// Rows of y = intercept + Σ wⱼxⱼ + residuals, for columns made of the contrasts below 15. Least squares
/// gives back exactly these weights, and `noise` as the residual standard error.
Sample exactSample(const std::vector<Numbers>& columns, const Numbers& weights, double intercept,
                   double noise);

// Parts of a question.

/// A table to read, with its header first.
ui::Figure gridFigure(const QString& title, const std::vector<QStringList>& rows);
/// The columns as the lines of a table, since they are few and the rows are short.
ui::Figure rowsFigure(const std::vector<Column>& columns);
/// A choice that is a picture.
Option pictured(const ui::Plot& plot, const QString& mistake);

/// Opens a lab of trees on all of the sample's rows.
ShowMe onSample(const Sample& sample, std::map<QString, ui::Value> values, const QString& readout);
/// Opens a lab of polynomials on these points.
ShowMe onCurve(const GeneratorOptions& options, int degree, std::map<QString, ui::Value> values,
               const QString& readout);

/// For a number to type, where a slip may be harmless in some draws that are worth asking.
Question withoutHarmlessSlips(Question question);

} // namespace sentei::drills
