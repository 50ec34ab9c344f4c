#include "app/export/scripts/derived_code.h"

#include "app/common/translation.h"
#include "app/tables/column_types.h"
#include "app/tables/derived_columns.h"

#include <QMap>

#include <algorithm>
#include <cmath>

namespace sentei::app {
namespace {

using TokenKind = FormulaToken::Kind;

/// Empty where the script must hold the values: for a constant, or a level that a change of type has renamed.
std::vector<FormulaToken> tokensForScript(const Dataset& dataset, int column) {
    try {
        return dataset.info[column].madeFrom.empty() ? std::vector<FormulaToken>()
                                                     : formulaTokensOf(dataset, column);
    } catch (const FormulaError&) {
        return {};
    }
}

QString comparisonCode(const ScriptWriter& script, const QString& left, const QString& sign,
                       const QString& right) {
    static const QMap<QString, QString> inNumpy{{"<", "less"},    {"<=", "less_equal"},
                                                {">", "greater"}, {">=", "greater_equal"},
                                                {"==", "equal"},  {"!=", "not_equal"}};
    return QStringLiteral("compare(%1, %2, %3)")
        .arg(left, script.pick("np." + inNumpy[sign], u'`' + sign + u'`'), right);
}

/// The whole formula, or a pair of brackets, as far as it has been written.
struct BracketCode {
    QString code;
    /// With a comparison: its sign, and what stood before it.
    QString sign;
    QString left;

    QString finished(const ScriptWriter& script) const {
        return sign.isEmpty() ? code : comparisonCode(script, left, sign, code);
    }
};

/// Python and R take a gap to the power 0, and 1 to the power of a gap, to be 1.
bool mayHideGaps(const std::vector<FormulaToken>& tokens) {
    const auto isOpenPower = [](const FormulaToken& token, const FormulaToken& next) {
        return token.text == u"^" && (next.kind != TokenKind::Number || next.number == 0);
    };
    return std::ranges::adjacent_find(tokens, isOpenPower) != tokens.end();
}

} // namespace

DerivedCode::DerivedCode(const ScriptData& data) : dataset_(data.dataset) {
    if (!dataset_) {
        return;
    }
    std::vector<int> used = data.selection.featureColumns;
    used.push_back(data.selection.targetColumn);
    std::erase_if(used, [&](int column) { return isInFile(column); });
    for (const int column : withSources(*dataset_, used)) {
        plan(column, data.selection.rows);
    }
}

void DerivedCode::plan(int column, const std::vector<int>& rows) {
    if (std::vector<FormulaToken> tokens = tokensForScript(*dataset_, column); !tokens.empty()) {
        formulas_[column] = std::move(tokens);
        return;
    }
    const Column values = takeRows(dataset_->table.columns[column], rows);
    inputs_[column] = values.isCategory() ? asNumbers(values).value_or(values) : values;
}

bool DerivedCode::isInFile(int column) const {
    return !dataset_ || dataset_->info[column].formula.isEmpty();
}

bool DerivedCode::computes(int column, const Column& used) const {
    // Other numbers could differ in their last digit, and so name other levels.
    const auto isWhole = [](const std::string& level) {
        const double number = levelNumber(level);
        return number == std::round(number) && std::abs(number) < 1e9;
    };
    return !isInFile(column) && std::ranges::all_of(used.levels, isWhole);
}

bool DerivedCode::holdsText(int column) const {
    return inputs_.contains(column) && inputs_.at(column).isCategory();
}

QString DerivedCode::place(const ScriptWriter& script, int column) const {
    return script.pick("data[%1]", "data[[%1]]").arg(script.literal(dataset_->columnName(column)));
}

QString DerivedCode::tokenCode(const ScriptWriter& script, const FormulaToken& token) const {
    switch (token.kind) {
    case TokenKind::Number:
        return token.number < 0 ? u'(' + script.number(token.number) + u')' : script.number(token.number);
    case TokenKind::Column:
        return place(script, token.column);
    case TokenKind::IsLevel:
        if (!holdsText(token.column)) {
            const Column level = asNumbers({.values = {0}, .levels = {token.level}}).value();
            return comparisonCode(script, place(script, token.column), token.text,
                                  script.number(level.values.front()));
        }
        return QString(token.text == u"==" ? "is_level(%1, %2)" : "(1 - is_level(%1, %2))")
            .arg(place(script, token.column), script.literal(QString::fromStdString(token.level)));
    case TokenKind::Function:
        return script.pick("np.", "") + token.text;
    case TokenKind::Operator:
        return token.text == u"^" ? script.pick(" ** ", "^") : u' ' + token.text + u' ';
    default:
        return token.text;
    }
}

QString DerivedCode::expression(const ScriptWriter& script, const std::vector<FormulaToken>& tokens) const {
    std::vector<BracketCode> open(1);
    QStringList keptGaps;
    for (const FormulaToken& token : tokens) {
        if (token.kind == TokenKind::Open) {
            open.emplace_back();
        } else if (token.kind == TokenKind::Close) {
            const QString inner = open.back().finished(script);
            open.pop_back();
            open.back().code += u'(' + inner + u')';
        } else if (token.kind == TokenKind::Comparison) {
            open.back() = {.sign = token.text, .left = open.back().code};
        } else {
            open.back().code += tokenCode(script, token);
        }
        if (token.column >= 0 && dataset_->info[token.column].missing > 0 && mayHideGaps(tokens)) {
            keptGaps << " + 0 * " + tokenCode(script, token);
        }
    }
    keptGaps.removeDuplicates();
    return open.back().finished(script) + keptGaps.join(QString());
}

void DerivedCode::writeHelpers(ScriptWriter& script) const {
    bool comparesNumbers = false;
    bool comparesText = false;
    for (const auto& [column, tokens] : formulas_) {
        for (const FormulaToken& token : tokens) {
            const bool compares = token.kind == TokenKind::Comparison || token.kind == TokenKind::IsLevel;
            (holdsText(token.column) ? comparesText : comparesNumbers) |= compares;
        }
    }
    script.code("def defined(values):\n    return np.where(np.isfinite(values), values, np.nan)\n",
                "defined <- function(values) suppressWarnings(ifelse(is.finite(values), values, NA_real_))");
    if (comparesNumbers) {
        script.code(
            "def compare(a, relation, b):\n    return np.where(np.isfinite(a) & np.isfinite(b), relation(a, b), np.nan)\n",
            "compare <- function(a, relation, b) as.numeric(relation(defined(a), defined(b)))");
    }
    if (comparesText) {
        script.code(
            "def is_level(cells, level):\n    return np.where(cells == \"\", np.nan, cells == level)\n",
            "is_level <- function(cells, level) as.numeric(cells == level)");
    }
}

void DerivedCode::writeFormulas(ScriptWriter& script) const {
    if (formulas_.empty()) {
        return;
    }
    script.section(App::tr("The derived columns. An undefined result is a gap."));
    writeHelpers(script);
    if (script.isPython()) {
        script.code(R"(with np.errstate(all="ignore"):)");
    }
    for (const auto& [column, tokens] : formulas_) {
        script.code(script.pick("    %1 = defined(%2)", "%1 <- defined(%2)")
                        .arg(place(script, column), expression(script, tokens)));
    }
    script.code({});
}

void DerivedCode::writeUse(ScriptWriter& script, const QString& before, int column, const Column& used,
                           const QString& after) const {
    const QString values = place(script, column);
    if (!used.isCategory()) {
        script.code(before + values + after);
    } else if (script.isPython()) {
        script.code(before + R"(np.array(["" if np.isnan(v) else str(round(v)) for v in )" + values + "])" +
                    after);
    } else {
        QStringList levels;
        for (const std::string& level : used.levels) {
            levels << script.literal(QString::fromStdString(level));
        }
        script.list(before + "factor(as.integer(round(" + values + ")), c(", levels, "))" + after);
    }
}

} // namespace sentei::app
