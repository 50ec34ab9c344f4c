#include "app/drills/expression/tokens.h"

#include "widgets/model/marked_text.h"

#include <QRegularExpression>

#include <optional>

namespace sentei::drills::algebra {
namespace {

/// Unicode's compatibility form alone would make σ² into σ2, and ½ into 1⁄2 without brackets.
QString withScriptsSpelt(const QString& typed) {
    QString spelt;
    bool isRaised = false;
    for (const QChar character : typed) {
        const QChar::Decomposition tag = character.decompositionTag();
        const bool isTranspose = character == u'ᵀ' || character == u'ᵗ';
        if (const bool raises = tag == QChar::Super && !isTranspose; raises != isRaised) {
            spelt += raises ? u"^(" : u")";
            isRaised = raises;
        }
        if (isTranspose || character == u'´') {
            spelt += u'\'';
        } else if (tag == QChar::Fraction) {
            spelt += u'(' + QString(character) + u')';
        } else {
            spelt += tag == QChar::Sub ? u'_' + QString(character) : QString(character);
        }
    }
    return isRaised ? spelt + u')' : spelt;
}

struct Respelling {
    QRegularExpression pattern;
    QString plain;
};

const std::vector<Respelling>& respellings() {
    const auto rule = [](const char* pattern, const char* plain) {
        return Respelling{QRegularExpression(pattern), plain};
    };
    static const std::vector<Respelling> rules{
        rule("¥", "\\"),
        rule(R"(\$|\\(left|right|[bB]igg?[lr]?|math(bf|rm|sf)|boldsymbol|operatorname)|(np|linalg)\.)", ""),
        rule(R"(\\[,;! ])", " "),
        rule(R"(‖|∥|\\\||\\[lr]?Vert)", "||"),
        rule(R"(\*\*)", "^"),
        rule(R"([·⋅∙•・×∗@]|%\*%|\\cdot|\\times)", "*"),
        rule("[−‐–—―ー]", "-"),
        rule("[⁄∕÷]", "/"),
        rule(R"([’‘′`]|\.T|\.transpose\(\))", "'"),
        rule(R"(⊤|\\top|\\intercal)", "T"),
        rule("「", "["),
        rule("」", "]"),
        rule("、", ","),
        rule("。", "."),
        rule(R"(\\)", ""),
        rule(R"(_\{(.)\})", "_\\1"),
        rule(R"(I_[NDndp]|eye\([ND]\))", "I"),
        rule("lambda|lam(?![a-z])", "λ"),
        rule("sigma", "σ"),
        rule("tau", "τ"),
        rule("rho", "ρ"),
        rule("alpha", "α"),
        rule("beta", "β"),
        rule("delta", "δ"),
        rule("theta", "θ"),
        rule("eta", "η"),
        rule("(var)?epsilon|eps", "ε"),
        rule("pi", "π"),
    };
    return rules;
}

Token valueToken(const QString& text, Expression value) {
    return {Token::Kind::Value, text, std::move(value)};
}

std::optional<Token> symbolAt(QStringView rest, const Symbols& symbols, Qt::CaseSensitivity sensitivity) {
    for (const Symbol& symbol : symbols) {
        if (rest.startsWith(symbol.name, sensitivity)) {
            return valueToken(symbol.name, {.operation = Operation::Symbol, .symbol = symbol});
        }
    }
    return std::nullopt;
}

[[noreturn]] void refuseUnknown(const QString& rest, const Symbols& symbols) {
    static const QRegularExpression firstWord("^([A-Za-z]{3,}|.)",
                                              QRegularExpression::DotMatchesEverythingOption);
    const QString unknown = firstWord.match(rest).captured();
    if (unknown.isEmpty() || !unknown.front().isPrint()) {
        throw Unreadable{tr("There is a character that has no meaning here.")};
    }
    if (!unknown.front().isLetter()) {
        throw Unreadable{tr("“%1” has no meaning here.").arg(ui::asMarked(unknown))};
    }
    QStringList names;
    for (const Symbol& symbol : symbols) {
        names << u'$' + symbol.name + u'$';
    }
    throw Unreadable{tr("“%1” is not a symbol of this line. Use only %2.").arg(unknown, names.join(u", "))};
}

Token tokenAt(const QString& rest, const Symbols& symbols) {
    static const QRegularExpression number(R"(^([0-9]+\.?[0-9]*|\.[0-9]+))");
    static const QRegularExpression function(
        R"(^(sqrt|√|ln|log|exp|sign|sgn|max|min|abs|norm|inv|solve|[dt]?frac|t(?=\()))");
    if (const QString digits = number.match(rest).captured(); !digits.isEmpty()) {
        return valueToken(digits, constant(digits.toDouble()));
    }
    if (const QString name = function.match(rest).captured(); !name.isEmpty()) {
        return {Token::Kind::Function, name};
    }
    if (const std::optional<Token> symbol = symbolAt(rest, symbols, Qt::CaseSensitive)) {
        return *symbol;
    }
    if (QStringView(u"+-*/^_'|,()[]{}Tte").contains(rest.front())) {
        return {Token::Kind::Mark, rest.front() == u't' ? "T" : rest.left(1)};
    }
    // x may stand for X, but Σ is no σ.
    if (const std::optional<Token> symbol = symbolAt(rest, symbols, Qt::CaseInsensitive);
        symbol && rest.front() <= u'z') {
        return *symbol;
    }
    refuseUnknown(rest, symbols);
}

} // namespace

QString inPlainSpelling(const QString& typed) {
    QString plain = withScriptsSpelt(typed).normalized(QString::NormalizationForm_KC);
    for (const Respelling& respelling : respellings()) {
        plain.replace(respelling.pattern, respelling.plain);
    }
    return plain;
}

std::vector<Token> tokensOf(const QString& plain, const Symbols& symbols) {
    std::vector<Token> tokens;
    qsizetype place = 0;
    while (place < plain.size()) {
        if (plain[place].isSpace()) {
            ++place;
            continue;
        }
        Token& token = tokens.emplace_back(tokenAt(plain.mid(place), symbols));
        token.followsSpace = place > 0 && plain[place - 1].isSpace();
        place += token.text.size();
    }
    tokens.emplace_back();
    return tokens;
}

} // namespace sentei::drills::algebra
