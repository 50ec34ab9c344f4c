#pragma once

#include "app/tables/formula_tokens.h"

#include <span>

namespace sentei::app {

struct FormulaValues {
    std::vector<double> values;
    /// The rows that are gaps because a column of the formula has one.
    int lacking = 0;
    /// The other rows that are gaps, such as by the logarithm of 0.
    std::vector<int> undefinedRows;
};

/// The formula's value in each of the dataset's first `rows` rows: finite, or a gap. Throws `UserError` for a
/// stray cell anywhere in a column that it names, or for text where it needs numbers.
FormulaValues evaluateFormula(const Dataset& dataset, std::span<const FormulaToken> tokens, int rows);

} // namespace sentei::app
