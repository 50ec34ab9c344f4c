#include "widgets/model/maths_markup.h"

#include <QHash>

#include <algorithm>

namespace sentei::ui {
namespace {

/// MathJax takes any other character as it is.
QString texOfCharacters(const QString& text) {
    static const QHash<QChar, QString> commands = [] {
        QHash<QChar, QString> all{{u'−', "-"},   {u'′', "{}'"}, {u'∗', "*"},       {u'{', "\\{"},
                                  {u'}', "\\}"}, {u'%', "\\%"}, {u'#', "\\#"},     {u'&', "\\&"},
                                  {u'_', "\\_"}, {u'$', "\\$"}, {u'^', "\\hat{}"}, {u'°', "{}^{\\circ}"}};
        const QString named = QStringLiteral(
            "αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta κkappa λlambda μmu νnu ξxi πpi ρrho "
            "σsigma τtau φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΠPi ΣSigma ΦPhi ΨPsi "
            "ΩOmega ℓell ∑sum ∏prod ∫int ∇nabla ∂partial ∞infty ×times ·cdot ÷div ±pm ∓mp ≠neq ≤leq ≥geq "
            "≈approx ≡equiv ∝propto ∼sim ≪ll ≫gg →to ←leftarrow ⇒Rightarrow ⇔Leftrightarrow ∈in ⊂subset ⊥perp "
            "∣mid ‖Vert …dots ⋯cdots ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ⟨langle ⟩rangle √surd \\backslash "
            "\u0302hat \u0303tilde \u0304bar \u0307dot");
        for (const QString& entry : named.split(u' ')) {
            all[entry[0]] = u'\\' + entry.mid(1) + u' ';
        }
        return all;
    }();
    QString tex;
    for (const QChar character : text) {
        tex += commands.value(character, character);
    }
    return tex;
}

QString texOfParts(const MathsNode& node, const QString& separator = {}) {
    QStringList parts;
    std::ranges::transform(node.parts, std::back_inserter(parts), texOf);
    return parts.join(separator);
}

QString texGroup(const MathsNode& node) {
    return u'{' + texOf(node).trimmed() + u'}';
}

QString texOfScripts(const MathsNode& node) {
    const auto script = [](QChar mark, const MathsNode& row) {
        return row.parts.empty() ? QString() : mark + texGroup(row);
    };
    const MathsNode& base = node.parts[0];
    // These are scripts themselves, and TeX refuses two.
    const bool isRaised = base.text == u"′" || base.text == u"°";
    return (isRaised ? texGroup(base) : texOf(base).trimmed()) + script(u'_', node.parts[1]) +
           script(u'^', node.parts[2]);
}

QString texOfBrackets(const MathsNode& node) {
    const bool isBars = node.text[0] == node.text[1];
    const QString bar = node.text[0] == u'|' ? "vert " : "Vert ";
    const QString open = isBars ? "\\l" + bar : texOfCharacters(node.text[0]);
    const QString close = isBars ? "\\r" + bar : texOfCharacters(node.text[1]);
    return node.isTall() ? "\\left" + open + texOfParts(node) + "\\right" + close
                         : open + texOfParts(node) + close;
}

QString texOfMatrix(const MathsNode& node) {
    QStringList lines;
    for (const MathsNode& line : node.parts) {
        lines << texOfParts(line, " & ");
    }
    return "\\begin{bmatrix}" + lines.join(" \\\\ ") + "\\end{bmatrix}";
}

} // namespace

QString texOf(const MathsNode& node) {
    using Kind = MathsNode::Kind;
    switch (node.kind) {
    case Kind::Name:
        return (node.text[0].unicode() < 128 ? "\\mathrm{" : "\\text{") + node.text + u'}';
    case Kind::Number:
        return QString(node.text).replace(u',', "{,}");
    case Kind::Variable:
    case Kind::Symbol:
    case Kind::Sign:
    case Kind::Operator:
    case Kind::Relation:
    case Kind::Punctuation:
    case Kind::BigOperator:
        return texOfCharacters(node.text);
    case Kind::Space:
        return "\\,";
    case Kind::Row:
        return texOfParts(node);
    case Kind::Accent:
        return texOfCharacters(node.text).trimmed() + texGroup(node.parts[0]);
    case Kind::Scripts:
        return texOfScripts(node);
    case Kind::Fraction:
        return (node.text.isEmpty() ? "\\dfrac" : "\\tfrac") + texGroup(node.parts[0]) +
               texGroup(node.parts[1]);
    case Kind::Root:
        return "\\sqrt" + texGroup(node.parts[0]);
    case Kind::Brackets:
        return texOfBrackets(node);
    case Kind::Matrix:
        return texOfMatrix(node);
    }
    return {};
}

} // namespace sentei::ui
