#include "app/labs/compare/logged_target.h"

#include "app/tables/derived_columns.h"

#include <cmath>
#include <span>

namespace sentei::labs::compare_lab {

double LoggedTarget::original(double logged) const {
    return (isDecimal ? std::pow(10, logged) : std::exp(logged)) - shift;
}

std::optional<LoggedTarget> loggedTargetOf(const DatasetPtr& table, const Column& target) {
    using Kind = app::FormulaToken::Kind;
    const int column =
        table && !target.isCategory() ? table->column(QString::fromStdString(target.name)) : -1;
    if (column < 0 || table->info[column].formula.isEmpty()) {
        return std::nullopt;
    }
    const std::vector<app::FormulaToken> tokens = app::formulaTokensOf(*table, column);
    const app::FormulaToken& function = tokens.front();
    if (function.kind != Kind::Function || !function.text.startsWith(u"log") ||
        tokens.back().kind != Kind::Close) {
        return std::nullopt;
    }
    const auto inside = std::span(tokens).subspan(2, tokens.size() - 3);
    const auto logOf = [&](const app::FormulaToken& source, double shift) {
        return source.kind == Kind::Column ? std::optional(LoggedTarget{table->columnName(source.column),
                                                                        function.text == u"log10", shift})
                                           : std::nullopt;
    };
    if (inside.size() == 1) {
        return logOf(inside[0], 0);
    }
    if (inside.size() != 3 || (inside[1].text != u"+" && inside[1].text != u"-")) {
        return std::nullopt;
    }
    const bool adds = inside[1].text == u"+";
    if (inside[2].kind == Kind::Number) {
        return logOf(inside[0], adds ? inside[2].number : -inside[2].number);
    }
    return adds && inside[0].kind == Kind::Number ? logOf(inside[2], inside[0].number) : std::nullopt;
}

} // namespace sentei::labs::compare_lab
