#include "app/tables/formula_values.h"

#include "app/common/translation.h"
#include "app/tables/column_types.h"
#include "app/tables/levels.h"
#include "app/tables/selection.h"

#include <muParser.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace sentei::app {
namespace {

template <typename Operation>
double arithmeticOf(double left, double right) {
    return Operation()(left, right);
}

/// muparser's own would call a comparison with an undefined number false.
template <typename Relation>
double comparisonOf(double left, double right) {
    return std::isfinite(left) && std::isfinite(right) ? static_cast<double>(Relation()(left, right)) : gap;
}

/// Leaves the parser only its signs and brackets, and what is defined here.
void defineFormulaLanguage(mu::Parser& parser) {
    parser.ClearFun();
    parser.ClearConst();
    parser.EnableBuiltInOprt(false);
    parser.DefineOprt("+", arithmeticOf<std::plus<>>, mu::prADD_SUB);
    parser.DefineOprt("-", arithmeticOf<std::minus<>>, mu::prADD_SUB);
    parser.DefineOprt("*", arithmeticOf<std::multiplies<>>, mu::prMUL_DIV);
    parser.DefineOprt("/", arithmeticOf<std::divides<>>, mu::prMUL_DIV);
    parser.DefineOprt("^", [](double x, double power) { return std::pow(x, power); }, mu::prPOW, mu::oaRIGHT);
    parser.DefineOprt("<", comparisonOf<std::less<>>, mu::prCMP);
    parser.DefineOprt("<=", comparisonOf<std::less_equal<>>, mu::prCMP);
    parser.DefineOprt(">", comparisonOf<std::greater<>>, mu::prCMP);
    parser.DefineOprt(">=", comparisonOf<std::greater_equal<>>, mu::prCMP);
    parser.DefineOprt("==", comparisonOf<std::equal_to<>>, mu::prCMP);
    parser.DefineOprt("!=", comparisonOf<std::not_equal_to<>>, mu::prCMP);
    parser.DefineFun("log", +[](double x) { return std::log(x); });
    parser.DefineFun("log10", +[](double x) { return std::log10(x); });
    parser.DefineFun("exp", +[](double x) { return std::exp(x); });
    parser.DefineFun("sqrt", +[](double x) { return std::sqrt(x); });
    parser.DefineFun("abs", +[](double x) { return std::abs(x); });
}

/// What a token that names a column stands for, in the first rows.
std::vector<double> inputValues(const Dataset& dataset, const FormulaToken& token, int rows) {
    if (const std::vector<StrayCell>& strays = dataset.info[token.column].strays; !strays.empty()) {
        throw strayCellError(dataset, token.column, strays.front());
    }
    const Column& whole = dataset.table.columns[token.column];
    Column column{
        whole.name, {whole.values.begin(), whole.values.begin() + rows}, whole.levels, whole.isDate};
    if (token.kind == FormulaToken::Kind::IsLevel) {
        Column category = column.isCategory() ? std::move(column) : asCategory(column, {});
        const auto level =
            static_cast<double>(std::ranges::find(category.levels, token.level) - category.levels.begin());
        const bool wantsLevel = token.text == u"==";
        for (double& value : category.values) {
            value = isGap(value) ? gap : static_cast<double>((value == level) == wantsLevel);
        }
        return std::move(category.values);
    }
    if (!column.isCategory()) {
        return std::move(column.values);
    }
    if (std::optional<Column> numbers = asNumbers(column)) {
        return std::move(numbers->values);
    }
    throw UserError(App::tr("%1: the column “%2” must hold numbers, but holds text, such as “%3”.")
                        .arg(dataset.name, dataset.columnName(token.column), excerpt(column.levels.back())));
}

/// A variable of the parser, and its value in each row.
struct FormulaInput {
    double present = 0;
    std::vector<double> values;
};

} // namespace

FormulaValues evaluateFormula(const Dataset& dataset, std::span<const FormulaToken> tokens, int rows) {
    mu::Parser parser;
    defineFormulaLanguage(parser);
    std::map<std::string, FormulaInput> inputs;
    std::string expression;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const FormulaToken& token = tokens[index];
        std::string word = token.text.toStdString();
        if (token.kind == FormulaToken::Kind::Number) {
            word = 'k' + std::to_string(index);
            parser.DefineConst(word, token.number);
        } else if (token.column >= 0) {
            word = token.kind == FormulaToken::Kind::Column ? 'x' + std::to_string(token.column)
                                                            : std::string("is").append(std::to_string(index));
            if (const auto [input, isNew] = inputs.try_emplace(word); isNew) {
                input->second.values = inputValues(dataset, token, rows);
                parser.DefineVar(word, &input->second.present);
            }
        }
        expression += word + (token.kind == FormulaToken::Kind::Function ? "" : " ");
    }
    parser.SetExpr(expression);

    FormulaValues result{.values = std::vector<double>(rows, gap)};
    for (int row = 0; row < rows; ++row) {
        bool isWhole = true;
        for (auto& [name, input] : inputs) {
            input.present = input.values[row];
            isWhole = isWhole && !isGap(input.present);
        }
        if (!isWhole) {
            ++result.lacking;
        } else if (const double value = parser.Eval(); std::isfinite(value)) {
            result.values[row] = value + 0.0; // Turns −0 into 0.
        } else {
            result.undefinedRows.push_back(row);
        }
    }
    return result;
}

} // namespace sentei::app
