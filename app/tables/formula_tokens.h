#pragma once

#include "app/tables/dataset.h"

// Reads a formula as people type it. muparser knows only ASCII names, so it is given these tokens instead.

namespace sentei::app {

inline constexpr int longestFormula = 500;

/// A formula that cannot be read. The message names the place too.
class FormulaError : public UserError {
public:
    FormulaError(const QString& formula, qsizetype position, const QString& reason);

    /// An index into the formula; its length where it ends too early.
    qsizetype position() const { return position_; }

private:
    qsizetype position_;
};

struct FormulaToken {
    /// A `Sign` stands before a value, and an `Operator` between two. `IsLevel` is a whole comparison of a
    /// column with a level.
    enum class Kind { Number, Column, IsLevel, Function, Sign, Operator, Comparison, Open, Close };

    Kind kind = Kind::Number;
    /// In ASCII: the function's name, or the operator. For `IsLevel`, "==" or "!=".
    QString text;
    double number = 0;
    /// −1 unless it is `Column` or `IsLevel`.
    int column = -1;
    std::string level;
    qsizetype position = 0;
};

/// A well-formed formula over the dataset's first `columns` columns, with at most one comparison to a pair
/// of brackets. Throws `FormulaError` for any other.
std::vector<FormulaToken> formulaTokens(const Dataset& dataset, const QString& formula, int columns);

/// The columns that the tokens name, rising.
std::vector<int> columnsInFormula(const std::vector<FormulaToken>& tokens);

/// What seem to be names of columns, for finding a file's header before any column is known.
QStringList namesInFormula(const QString& formula);

/// The column's name as a formula writes it: in backticks, unless it is one word.
QString nameInFormula(const QString& name);

} // namespace sentei::app
