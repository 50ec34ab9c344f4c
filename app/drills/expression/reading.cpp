#include "app/drills/expression/reading.h"

#include "app/drills/expression/tokens.h"

#include <QHash>

namespace sentei::drills::algebra {
namespace {

/// Recursive descent: a sum of terms, each of factors, each a primary with its scripts.
class Parser {
public:
    Parser(std::vector<Token> tokens, Denominator denominator)
        : tokens_(std::move(tokens)), denominator_(denominator) {}

    Expression whole() {
        Expression result = sum();
        if (next().kind != Token::Kind::End) {
            refuseNext();
        }
        return result;
    }

private:
    const Token& next() const { return tokens_[place_]; }

    bool isAt(QStringView marks) const {
        return next().kind == Token::Kind::Mark && marks.contains(next().text);
    }

    bool take(QStringView marks) {
        const bool isThere = isAt(marks);
        place_ += isThere ? 1 : 0;
        return isThere;
    }

    [[noreturn]] void refuseNext() const {
        throw Unreadable{next().kind == Token::Kind::End ? tr("Something is missing at the end.")
                                                         : tr("“%1” is out of place.").arg(next().text)};
    }

    void expect(QChar mark) {
        if (!take(QString(mark))) {
            throw Unreadable{tr("A “%1” is missing.").arg(mark)};
        }
    }

    /// After a factor, a bar closes the bar that is open, if there is one.
    bool isAtFactor() const {
        return next().kind == Token::Kind::Value || next().kind == Token::Kind::Function || isAt(u"([{e") ||
               (isAt(u"|") && !closers_.endsWith(u'|'));
    }

    Expression sum() {
        take(u"+");
        Expression result = take(u"-") ? applied(Operation::Negate, term()) : term();
        while (isAt(u"+-")) {
            const Operation operation = isAt(u"+") ? Operation::Add : Operation::Subtract;
            ++place_;
            result = applied(operation, std::move(result), term());
        }
        return result;
    }

    Expression term() {
        Expression result = signedFactor();
        while (isAt(u"*/") || isAtFactor()) {
            if (take(u"/")) {
                const bool takesRun = denominator_ == Denominator::UpToSpace && !isAt(u"-");
                result = applied(Operation::Divide, std::move(result), takesRun ? run() : signedFactor());
            } else {
                result = applied(Operation::Multiply, std::move(result),
                                 take(u"*") ? signedFactor() : adjoiningFactor());
            }
        }
        return result;
    }

    /// Factors with nothing between them.
    Expression run() {
        Expression result = factor();
        while (isAtFactor() && !next().followsSpace && next().kind != Token::Kind::Function) {
            result = applied(Operation::Multiply, std::move(result), adjoiningFactor());
        }
        return result;
    }

    /// σ2 may mean σ² or 2σ.
    Expression adjoiningFactor() {
        if (next().kind == Token::Kind::Value && next().value.operation == Operation::Number &&
            tokens_[place_ - 1].kind == Token::Kind::Value) {
            throw Unreadable{tr("Put ^ before %1 for a power, or * for a product.").arg(next().text)};
        }
        return factor();
    }

    Expression signedFactor() { return take(u"-") ? applied(Operation::Negate, factor()) : factor(); }

    Expression factor() {
        Expression result = primary();
        while (isAt(u"'T^_")) {
            if (take(u"_")) {
                result = subscripted(std::move(result));
            } else if (take(u"'T") || takeRaisedTranspose()) {
                result = applied(Operation::Transpose, std::move(result));
            } else {
                result = applied(Operation::Power, std::move(result), exponent());
            }
        }
        return result;
    }

    bool takeRaisedTranspose() {
        for (const char* spelling : {"^ T", "^ t", "^ '", "^ { T }", "^ ( T )", "^ { { T } }"}) {
            const QStringList texts = QString(spelling).split(u' ');
            if (std::ssize(tokens_) - place_ > texts.size() &&
                std::equal(texts.begin(), texts.end(), tokens_.begin() + place_,
                           [](const QString& text, const Token& token) { return text == token.text; })) {
                place_ += texts.size();
                return true;
            }
        }
        return false;
    }

    Expression exponent() {
        expect(u'^');
        return take(u"-") ? applied(Operation::Negate, primary()) : primary();
    }

    Expression subscripted(Expression base) {
        if (take(u"+")) {
            return applied(Operation::Max, std::move(base), constant(0));
        }
        const bool isNorm = base.operation == Operation::Norm || base.operation == Operation::Absolute;
        if (!isNorm || (next().text != u"1" && next().text != u"2")) {
            throw Unreadable{tr("Only a norm takes a subscript here, which is 1 or 2.")};
        }
        base.operation = tokens_[place_++].text == u"1" ? Operation::OneNorm : Operation::Norm;
        return base;
    }

    Expression primary() {
        if (next().kind == Token::Kind::Value) {
            return tokens_[place_++].value;
        }
        if (++depth_ > deepestExpression) {
            throw Unreadable{
                tr("Brackets and functions may be nested at most %1 deep.").arg(deepestExpression)};
        }
        Expression result = compound();
        --depth_;
        return result;
    }

    Expression compound() {
        if (next().kind == Token::Kind::Function) {
            return call(tokens_[place_++].text);
        }
        if (take(u"e")) {
            return applied(Operation::Exp, exponent());
        }
        if (!isAt(u"|")) {
            return bracketed(1).front();
        }
        const bool isDouble = tokens_[place_ + 1].text == u"|";
        Expression inner = bracketed(1).front();
        return isDouble && inner.operation == Operation::Absolute
                   ? Expression{Operation::Norm, inner.operands}
                   : applied(Operation::Absolute, std::move(inner));
    }

    /// So many sums, with commas between them.
    std::vector<Expression> bracketed(int count) {
        if (!isAt(u"([{|")) {
            refuseNext();
        }
        closers_ += QStringView(u")]}|")[QStringView(u"([{|").indexOf(tokens_[place_++].text)];
        std::vector<Expression> items;
        items.push_back(sum());
        while (std::ssize(items) < count) {
            expect(u',');
            items.push_back(sum());
        }
        expect(closers_.back());
        closers_.chop(1);
        return items;
    }

    Expression call(const QString& name) {
        static const QHash<QString, Operation> ofOne{{"sqrt", Operation::Root}, {"√", Operation::Root},
                                                     {"ln", Operation::Log},    {"log", Operation::Log},
                                                     {"exp", Operation::Exp},   {"sign", Operation::Sign},
                                                     {"sgn", Operation::Sign},  {"abs", Operation::Absolute},
                                                     {"norm", Operation::Norm}, {"t", Operation::Transpose}};
        if (name == u"max" || name == u"min") {
            return {name == u"max" ? Operation::Max : Operation::Min, bracketed(2)};
        }
        if (name.endsWith(u"frac")) {
            Expression numerator = primary();
            return applied(Operation::Divide, std::move(numerator), primary());
        }
        // ln 2π is ln(2π), but √2π is π√2.
        Expression argument = isAt(u"([{") || name == u"√" ? primary() : run();
        return ofOne.contains(name) ? applied(ofOne[name], std::move(argument))
                                    : inverseOf(std::move(argument));
    }

    std::vector<Token> tokens_;
    Denominator denominator_;
    std::ptrdiff_t place_ = 0;
    int depth_ = 0;
    /// Of the brackets and bars that are open.
    QString closers_;
};

Reading readPlain(const QString& plain, const Symbols& symbols, Denominator denominator) {
    try {
        return {Parser(tokensOf(plain, symbols), denominator).whole()};
    } catch (const Unreadable& unreadable) {
        return {std::nullopt, unreadable.reason};
    }
}

} // namespace

Reading readExpression(const QString& typed, const Symbols& symbols, Denominator denominator) {
    if (typed.size() > longestExpression) {
        return {std::nullopt, tr("An expression may have at most %1 characters.").arg(longestExpression)};
    }
    const QStringList sides = inPlainSpelling(typed).split(u'=');
    if (sides.back().trimmed().isEmpty()) {
        return {std::nullopt, tr("Type an expression.")};
    }
    if (sides.size() > 1) {
        // The left side may name the result. If it is a formula itself, either side could be the answer.
        const std::optional<Expression> left = readPlain(sides.front(), symbols, denominator).expression;
        if (sides.size() > 2 || (left && !left->operands.empty())) {
            return {std::nullopt, tr("Type one expression, not an equation.")};
        }
    }
    return readPlain(sides.back(), symbols, denominator);
}

} // namespace sentei::drills::algebra
