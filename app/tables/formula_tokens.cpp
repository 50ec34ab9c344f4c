#include "app/tables/formula_tokens.h"

#include "app/common/translation.h"
#include "app/tables/column_types.h"
#include "app/tables/levels.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace sentei::app {
namespace {

const QRegularExpression& formulaWord() {
    static const QRegularExpression word(QStringLiteral(R"([\p{L}\p{Nl}_][\p{L}\p{Nl}\p{M}\p{Nd}_.・]*)"));
    return word;
}

/// Full-width and typographic signs in ASCII, one for one, so that places stay.
QString withPlainSigns(QString text) {
    static const QString typed = QStringLiteral("−–—‐‑×·⋅∗÷∕“”「」‘’");
    static const QString plain = QStringLiteral("-----****//\"\"\"\"''");
    for (QChar& character : text) {
        if (character >= u'！' && character <= u'～') {
            character = QChar(character.unicode() - u'！' + u'!');
        } else if (const qsizetype index = typed.indexOf(character); index >= 0) {
            character = plain[index];
        }
    }
    return text;
}

class FormulaReader {
    Q_DECLARE_TR_FUNCTIONS(FormulaReader)

public:
    FormulaReader(const Dataset& dataset, const QString& formula, int columns)
        : dataset_(dataset), names_(dataset.columnNames().first(columns)), typed_(formula),
          plain_(withPlainSigns(formula)) {}

    std::vector<FormulaToken> read() {
        for (skipSpaces(); at_ < plain_.size(); skipSpaces()) {
            start_ = at_;
            if (needsValue_) {
                readValue();
            } else {
                readOperator();
            }
        }
        start_ = at_;
        if (needsValue_) {
            failForValue();
        }
        if (groups_.size() > 1) {
            start_ = groups_.back().position;
            fail(tr("This bracket is not closed."));
        }
        return tokens_;
    }

private:
    using Kind = FormulaToken::Kind;

    /// The whole formula, or a pair of brackets.
    struct Group {
        qsizetype position;
        bool hasComparison;
    };

    [[noreturn]] void fail(const QString& reason) const { throw FormulaError(typed_, start_, reason); }
    [[noreturn]] void failForValue() const { fail(tr("A number, a column or a function is needed here.")); }

    void skipSpaces() {
        while (at_ < plain_.size() && plain_[at_].isSpace()) {
            ++at_;
        }
    }

    QString peek(const QRegularExpression& pattern) const {
        return pattern
            .match(plain_, at_, QRegularExpression::NormalMatch,
                   QRegularExpression::AnchorAtOffsetMatchOption)
            .captured();
    }

    QString take(const QRegularExpression& pattern) {
        QString text = peek(pattern);
        at_ += text.size();
        return text;
    }

    bool isAt(QStringView signs) const { return at_ < plain_.size() && signs.contains(plain_[at_]); }

    void add(FormulaToken token) {
        token.position = start_;
        needsValue_ = token.kind != Kind::Number && token.kind != Kind::Column &&
                      token.kind != Kind::IsLevel && token.kind != Kind::Close;
        tokens_.push_back(std::move(token));
    }

    void readValue() {
        static const QRegularExpression number(QStringLiteral(R"((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)"));
        if (const QString digits = take(number); !digits.isEmpty()) {
            addNumber(digits);
        } else if (isAt(u"(")) {
            groups_.push_back({at_, false});
            add({.kind = Kind::Open, .text = plain_[at_++]});
        } else if (isAt(u"+-") && (tokens_.empty() || tokens_.back().kind != Kind::Sign)) {
            add({.kind = Kind::Sign, .text = plain_[at_++]});
        } else if (isAt(u"`")) {
            addColumn(takeQuoted());
        } else if (isAt(u"\"'")) {
            fail(
                tr("Quotes are for a level, as in colour == \"red\". Put a column’s name in backticks (`)."));
        } else if (!take(formulaWord()).isEmpty()) {
            readName();
        } else {
            failForValue();
        }
    }

    void addNumber(const QString& digits) {
        const double number = levelNumber(digits.toStdString());
        if (isGap(number)) {
            fail(tr("This number is out of range."));
        }
        add({.kind = Kind::Number, .number = number});
    }

    /// As typed. A doubled quote stands for one.
    QString takeQuoted() {
        const qsizetype opening = at_;
        // Other forms of the quote are part of the text where it opens with the plain one.
        const QString& source = typed_[opening] == plain_[opening] ? typed_ : plain_;
        QString text;
        for (++at_; at_ < source.size(); ++at_) {
            if (source[at_] == source[opening]) {
                ++at_;
                if (at_ == source.size() || source[at_] != source[opening]) {
                    return text;
                }
            }
            text += typed_[at_];
        }
        start_ = opening;
        fail(tr("This quote is not closed."));
    }

    static const QRegularExpression& superscript() {
        static const QRegularExpression digits(QStringLiteral("⁻?[⁰¹²³⁴-⁹]+"));
        return digits;
    }

    void readName() {
        static const QRegularExpression bracket(QStringLiteral(R"(\s*\()"),
                                                QRegularExpression::UseUnicodePropertiesOption);
        static const QStringList functions{"log", "log10", "exp", "sqrt", "abs"};
        const QString name = typed_.mid(start_, at_ - start_);
        if (peek(bracket).isEmpty()) {
            // "m²" may be a name rather than a power.
            addColumn(names_.contains(name + peek(superscript())) ? name + take(superscript()) : name);
        } else if (functions.contains(looseName(name))) {
            add({.kind = Kind::Function, .text = looseName(name)});
        } else {
            fail(
                tr("“%1” is not a function. The functions are: %2. Put a name that holds brackets in backticks (`).")
                    .arg(name, functions.join(QStringLiteral(", "))));
        }
    }

    int columnNamed(const QString& name) const {
        auto found = std::ranges::find(names_, name);
        if (found == names_.end()) {
            found = std::ranges::find(names_, looseName(name), looseName);
        }
        if (found != names_.end()) {
            return static_cast<int>(found - names_.begin());
        }
        QStringList written;
        for (const QString& each : names_) {
            written << nameInFormula(each);
        }
        fail(tr("%1 has no column “%2”. Its columns are: %3.")
                 .arg(dataset_.name, name, written.join(QStringLiteral(", "))));
    }

    void addColumn(const QString& name) {
        static const QRegularExpression beforeText(QStringLiteral(R"(\s*(?:[=!]=|[≠=])\s*(?=["']))"),
                                                   QRegularExpression::UseUnicodePropertiesOption);
        const int column = columnNamed(name);
        const Column& values = dataset_.table.columns[column];
        if (const QString sign = take(beforeText).trimmed(); !sign.isEmpty()) {
            add({.kind = Kind::IsLevel,
                 .text = sign.startsWith(u'=') ? "==" : "!=",
                 .column = column,
                 .level = takeLevel(values).toStdString()});
        } else if (values.isCategory() && !asNumbers({.levels = values.levels})) {
            fail(tr("“%1” holds text, not numbers. Compare it with a level, as in %2 == \"%3\".")
                     .arg(names_[column], nameInFormula(names_[column]), excerpt(values.levels.back())));
        } else {
            add({.kind = Kind::Column, .column = column});
        }
    }

    QString takeLevel(const Column& column) {
        const qsizetype position = at_;
        const QString wanted = takeQuoted();
        QStringList levels;
        const auto known = column.isCategory() ? column.levels : asCategory(column, {}).levels;
        for (const std::string& level : known) {
            levels << QString::fromStdString(level);
        }
        auto found = std::ranges::find(levels, wanted);
        if (found == levels.end()) {
            found = std::ranges::find(levels, looseName(wanted), looseName);
        }
        if (found == levels.end()) {
            start_ = position;
            fail(tr("“%1” has no level “%2”. Its levels are: %3.")
                     .arg(QString::fromStdString(column.name), wanted, namesOfAFew(levels)));
        }
        return *found;
    }

    void readOperator() {
        static const QRegularExpression comparison(QStringLiteral("[<>=!]=|[<>≤≦≥≧≠]"));
        if (const QString sign = take(comparison); !sign.isEmpty()) {
            addComparison(sign);
        } else if (const QString power = take(superscript()); !power.isEmpty()) {
            add({.kind = Kind::Operator, .text = "^"});
            addNumber(withPlainSigns(power.normalized(QString::NormalizationForm_KC)));
        } else if (isAt(u"+-*/^")) {
            add({.kind = Kind::Operator, .text = plain_[at_++]});
        } else if (isAt(u")")) {
            if (groups_.size() == 1) {
                fail(tr("This bracket closes nothing."));
            }
            groups_.pop_back();
            add({.kind = Kind::Close, .text = plain_[at_++]});
        } else if (isAt(u"=")) {
            fail(tr("To compare two values, write ==."));
        } else {
            fail(tr(
                "An operator is needed here: + - * / ^ < <= > >= == or !=. Put a name that holds spaces or signs in backticks (`)."));
        }
    }

    void addComparison(QString sign) {
        if (groups_.back().hasComparison) {
            fail(tr("Comparisons cannot be chained. For a < x < b, write (a < x) * (x < b)."));
        }
        groups_.back().hasComparison = true;
        sign.replace(u'≤', "<=")
            .replace(u'≦', "<=")
            .replace(u'≥', ">=")
            .replace(u'≧', ">=")
            .replace(u'≠', "!=");
        add({.kind = Kind::Comparison, .text = sign});
    }

    const Dataset& dataset_;
    const QStringList names_;
    const QString& typed_;
    const QString plain_;
    /// Where the token being read starts, and how far it has been read.
    qsizetype start_ = 0;
    qsizetype at_ = 0;
    bool needsValue_ = true;
    std::vector<Group> groups_{{0, false}};
    std::vector<FormulaToken> tokens_;
};

QString placedReason(const QString& formula, qsizetype position, const QString& reason) {
    const QString quoted = excerpt(formula.toStdString());
    return position >= formula.size()
               ? App::tr("At the end of the formula “%1”: %2").arg(quoted, reason)
               : App::tr("At character %1 of the formula “%2”: %3")
                     .arg(QString::number(formula.first(position).toUcs4().size() + 1), quoted, reason);
}

} // namespace

FormulaError::FormulaError(const QString& formula, qsizetype position, const QString& reason)
    : UserError(placedReason(formula, position, reason)), position_(position) {}

std::vector<FormulaToken> formulaTokens(const Dataset& dataset, const QString& formula, int columns) {
    if (formula.size() > longestFormula) {
        throw FormulaError(formula, longestFormula,
                           App::tr("A formula may have up to %1 characters.").arg(longestFormula));
    }
    if (!formula.isValidUtf16()) {
        throw FormulaError(formula, 0, App::tr("The formula holds a broken character."));
    }
    return FormulaReader(dataset, formula, columns).read();
}

std::vector<int> columnsInFormula(const std::vector<FormulaToken>& tokens) {
    std::set<int> columns;
    for (const FormulaToken& token : tokens) {
        columns.insert(token.column);
    }
    columns.erase(-1);
    return {columns.begin(), columns.end()};
}

QStringList namesInFormula(const QString& formula) {
    // Levels, numbers and functions are matched only to be passed over.
    static const QRegularExpression piece(
        QStringLiteral(R"("[^"]*"|'[^']*'|[\d.]+(?:[eE][-+]?\d+)?|`((?:[^`]|``)+)`|((?>%1))(\s*\()?)")
            .arg(formulaWord().pattern()));
    QStringList names;
    for (const QRegularExpressionMatch& match :
         piece.globalMatch(withPlainSigns(formula.left(longestFormula)))) {
        const int group = match.capturedLength(1) > 0 ? 1 : 2;
        if (match.capturedLength(group) > 0 && match.capturedLength(3) == 0) {
            names << formula.mid(match.capturedStart(group), match.capturedLength(group)).replace("``", "`");
        }
    }
    return names;
}

QString nameInFormula(const QString& name) {
    const bool isWord = !name.isEmpty() && formulaWord().match(name).captured() == name;
    return isWord ? name : u'`' + QString(name).replace(u'`', QStringLiteral("``")) + u'`';
}

} // namespace sentei::app
