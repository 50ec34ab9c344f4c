#include "widgets/model/maths_tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace sentei::ui {
namespace {

using MathsKind = MathsNode::Kind;

/// x₁² becomes x_(1)^(2), and ŵ a letter and its accent.
QString withScriptsSpelt(const QString& source) {
    QString spelt;
    QChar::Decomposition level = QChar::NoDecomposition;
    const auto isScript = [&level] { return level == QChar::Super || level == QChar::Sub; };
    for (const QChar letter : source + u' ') {
        if (letter.decompositionTag() != level) {
            spelt += isScript() ? ")" : "";
            level = letter.decompositionTag();
            if (isScript()) {
                spelt += level == QChar::Super ? "^(" : "_(";
            }
        }
        const bool isAccented =
            level == QChar::Canonical && letter.script() == QChar::Script_Latin &&
            QStringView(u"\u0302\u0303\u0304\u0307").contains(letter.decomposition().back());
        // The transpose is kept apart from a variable T.
        spelt += (isScript() && letter != u'ᵀ') || isAccented ? letter.decomposition() : QString(letter);
    }
    return spelt;
}

bool isUprightName(const QString& letters) {
    static const QStringList shortNames = QStringLiteral("ln df tr se sd SE SD CV CI SS MS TP FP TN FN Pr PC "
                                                         "if or of in")
                                              .split(u' ');
    static const QStringList products{"ijk", "UDV", "VDV"};
    return (letters.size() > 2 && !products.contains(letters)) || shortNames.contains(letters);
}

MathsNode nodeOfCharacter(QString text) {
    static const QHash<QString, QString> proper{{"-", "−"}, {"'", "′"}, {"~", "∼"}, {"⋅", "·"},
                                                {"*", "∗"}, {"Σ", "∑"}, {"Π", "∏"}, {"⁄", "/"}};
    text = proper.value(text, text);
    if (text == u"ᵀ") {
        return {MathsKind::Name, "T"};
    }
    if (text[0].decompositionTag() == QChar::Fraction) {
        const QStringList sides = text[0].decomposition().split(u'⁄');
        const auto side = [](const QString& digits) {
            return MathsNode{.parts = {{MathsKind::Number, digits}}};
        };
        return {MathsKind::Fraction, text, {side(sides.front()), side(sides.back())}};
    }
    for (const auto& [kind, characters] : {std::pair{MathsKind::Operator, u"+−±∓×·÷∗∘∪∩⊙"},
                                           {MathsKind::Relation, u"=≠<>≤≥≈≃≡∝∼≪≫→←↔⇒⇔↦∈∉⊂⊆⊥∣:"},
                                           {MathsKind::Punctuation, u",;"},
                                           {MathsKind::BigOperator, u"∑∏"}}) {
        if (QStringView(characters).contains(text)) {
            return {kind, text};
        }
    }
    const bool isSmallGreek = text[0].script() == QChar::Script_Greek && text[0].isLower();
    return {isSmallGreek ? MathsKind::Variable : MathsKind::Symbol, text};
}

MathsNode nodeOfMatch(const QRegularExpressionMatch& match) {
    if (match.hasCaptured(u"accent")) {
        const QString mark = match.captured(u"accent").replace(u'\u0305', u'\u0304');
        return {MathsKind::Accent, mark, {{MathsKind::Variable, match.captured(u"base")}}};
    }
    if (match.hasCaptured(u"number")) {
        return {MathsKind::Number, match.captured(u"number")};
    }
    if (match.hasCaptured(u"letters")) {
        const QString letters = match.captured(u"letters");
        return {isUprightName(letters) ? MathsKind::Name : MathsKind::Variable, letters};
    }
    if (match.hasCaptured(u"words")) {
        return {MathsKind::Name, match.captured(u"words")};
    }
    return nodeOfCharacter(match.captured(u"other"));
}

/// Pairs the brackets, as they come. A bar that pairs with none is the bar of p(y | x).
class BracketPairing {
public:
    explicit BracketPairing(std::vector<MathsToken>& tokens) : tokens_(tokens) {}

    void take(std::size_t place) {
        const QString& text = tokens_[place].node.text;
        if (text == u"|" || text == u"‖") {
            takeBar(place);
        } else if (QStringView(u"([{⌊⌈⟨").contains(text)) {
            open_.push_back(place);
        } else if (QStringView(u")]}⌋⌉⟩").contains(text)) {
            takeClosing(place);
        } else if (text == u",") {
            lastComma_ = place;
        }
    }

private:
    QString innermost() const { return open_.empty() ? QString() : tokens_[open_.back()].node.text; }

    void close(std::size_t place) {
        constexpr std::size_t deepest = 12;
        tokens_[open_.back()].closedAt = open_.size() <= deepest ? place : 0;
        open_.pop_back();
    }

    void takeBar(std::size_t place) {
        MathsToken& bar = tokens_[place];
        if (bar.node.text == u"|" && bar.followsSpace && place + 1 < tokens_.size() &&
            tokens_[place + 1].followsSpace) {
            bar.node = {MathsKind::Relation, "∣"};
        } else if (innermost() == bar.node.text && open_.back() + 1 < place &&
                   tokens_[place - 1].node.kind != MathsKind::Operator) {
            close(place);
        } else {
            open_.push_back(place);
        }
    }

    void takeClosing(std::size_t place) {
        while (innermost() == u"|") {
            tokens_[open_.back()].node = {MathsKind::Relation, "∣"};
            open_.pop_back();
        }
        static const QStringList pairs{"()", "[]", "{}", "⌊⌋", "⌈⌉", "⟨⟩"};
        const QString pair = innermost() + tokens_[place].node.text;
        const bool isInterval = (pair == u"[)" || pair == u"(]") && lastComma_ > open_.back();
        if (pairs.contains(pair) || isInterval) {
            close(place);
        }
    }

    std::vector<MathsToken>& tokens_;
    std::vector<std::size_t> open_;
    std::size_t lastComma_ = 0;
};

} // namespace

std::vector<MathsToken> mathsTokensOf(const QString& source) {
    static const QRegularExpression token(
        QStringLiteral(R"((?<base>\p{L})(?<accent>[\x{302}-\x{305}\x{307}]))"
                       R"(|(?<number>[0-9]+(?:,[0-9]{3}(?![0-9]))*(?:\.[0-9]+)?))"
                       R"(|(?<letters>(?:[A-Za-z](?![\x{302}-\x{305}\x{307}]))+))"
                       R"(|(?<words>[\p{Lo}々ー]+)|(?<other>[^\s\p{Z}\p{Cc}]))"));
    std::vector<MathsToken> tokens;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(withScriptsSpelt(source))) {
        tokens.push_back({nodeOfMatch(match), match.capturedStart() > done});
        done = match.capturedEnd();
    }
    BracketPairing pairing(tokens);
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        pairing.take(place);
    }
    return tokens;
}

} // namespace sentei::ui
