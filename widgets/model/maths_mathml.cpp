#include "widgets/model/maths_markup.h"

namespace sentei::ui {
namespace {

QString mathMlTag(const QString& name, const QString& content, const QString& attributes = {}) {
    return u'<' + name + attributes + u'>' + content + "</" + name + u'>';
}

QString mathMlElementOf(const MathsNode& node);

QString mathMlOfParts(const MathsNode& node, const QString& wrapper = {}) {
    QString all;
    for (const MathsNode& part : node.parts) {
        all += wrapper.isEmpty() ? mathMlElementOf(part) : mathMlTag(wrapper, mathMlElementOf(part));
    }
    return all;
}

QString mathMlOfScripts(const MathsNode& node) {
    const bool hasBelow = !node.parts[1].parts.empty();
    if (hasBelow && !node.parts[2].parts.empty()) {
        return mathMlTag("msubsup", mathMlOfParts(node));
    }
    return mathMlTag(hasBelow ? "msub" : "msup",
                     mathMlElementOf(node.parts[0]) + mathMlElementOf(node.parts[hasBelow ? 1 : 2]));
}

QString mathMlInBrackets(const QString& brackets, const QString& content, bool isTall) {
    const QString attributes = isTall ? "" : " stretchy='false'";
    return mathMlTag("mrow", mathMlTag("mo", brackets[0], attributes) + content +
                                 mathMlTag("mo", brackets[1], attributes));
}

QString mathMlOfMatrix(const MathsNode& node) {
    QString lines;
    for (const MathsNode& line : node.parts) {
        lines += mathMlTag("mtr", mathMlOfParts(line, "mtd"));
    }
    return mathMlInBrackets("[]", mathMlTag("mtable", lines), true);
}

/// A lone letter in <mi> is italic unless it is told otherwise, and two are upright.
QString mathMlOfLetters(const QString& text, bool isItalic) {
    if (isItalic && text.size() == 2 && !text[0].isSurrogate()) {
        return mathMlTag("mrow", mathMlTag("mi", text[0]) + mathMlTag("mi", text[1]));
    }
    return mathMlTag("mi", text.toHtmlEscaped(), isItalic || text.size() > 1 ? "" : " mathvariant='normal'");
}

QString mathMlElementOf(const MathsNode& node) {
    using Kind = MathsNode::Kind;
    switch (node.kind) {
    case Kind::Variable:
    case Kind::Name:
    case Kind::Symbol:
        return mathMlOfLetters(node.text, node.kind == Kind::Variable);
    case Kind::Number:
        return mathMlTag("mn", node.text);
    case Kind::Sign:
        return mathMlTag("mo", node.text, " form='prefix'");
    case Kind::Operator:
    case Kind::Relation:
    case Kind::Punctuation:
    case Kind::BigOperator:
        return mathMlTag("mo", node.text.toHtmlEscaped());
    case Kind::Space:
        return mathMlTag("mspace", {}, " width='0.2em'");
    case Kind::Row:
        return node.parts.size() == 1 ? mathMlOfParts(node) : mathMlTag("mrow", mathMlOfParts(node));
    case Kind::Accent:
        return mathMlTag("mover",
                         mathMlOfParts(node) + mathMlTag("mo", spacingAccent(node.text), " stretchy='false'"),
                         " accent='true'");
    case Kind::Scripts:
        return mathMlOfScripts(node);
    case Kind::Fraction:
        return mathMlTag("mfrac", mathMlOfParts(node), node.text.isEmpty() ? " displaystyle='true'" : "");
    case Kind::Root:
        return mathMlTag("msqrt", mathMlOfParts(node));
    case Kind::Brackets:
        return mathMlInBrackets(node.text, mathMlOfParts(node), node.isTall());
    case Kind::Matrix:
        return mathMlOfMatrix(node);
    }
    return {};
}

} // namespace

QString mathMlOf(const MathsNode& node) {
    return mathMlTag("math", mathMlElementOf(node));
}

} // namespace sentei::ui
