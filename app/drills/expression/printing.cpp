#include "app/drills/expression/printing.h"

#include <QLocale>

namespace sentei::drills::algebra {
namespace {

/// How tightly a text holds together, loosest first.
enum class Binding { Sum, Signed, Fraction, SpacedProduct, Product, Scripted, Whole };

struct Printed {
    QString text;
    Binding binding = Binding::Whole;

    Printed atLeast(Binding least) const { return binding < least ? Printed{u'(' + text + u')'} : *this; }
};

Printed printedProduct(const Printed& first, const Printed& second) {
    const Printed left = first.atLeast(Binding::SpacedProduct);
    const Printed right = second.atLeast(Binding::Scripted);
    const QChar opening = right.text.front();
    if (opening.isDigit() || (opening == u'|' && left.text.endsWith(u'|'))) {
        return {left.text + u'·' + right.text, Binding::SpacedProduct};
    }
    const auto isLatin = [](QChar letter) { return letter >= u'a' && letter <= u'z'; };
    if (right.text.size() > 1 && isLatin(opening) && isLatin(right.text[1])) {
        return {left.text + u' ' + right.text, Binding::SpacedProduct};
    }
    return {left.text + right.text, std::min(left.binding, Binding::Product)};
}

Printed printedPower(const Printed& base, const Printed& exponent) {
    const QString ordinary = "−0123456789";
    const QString text = base.atLeast(Binding::Whole).text;
    QString raised;
    for (const QChar character : exponent.text) {
        if (!ordinary.contains(character)) {
            return {text + "^(" + exponent.text + u')', Binding::Scripted};
        }
        raised += QStringView(u"⁻⁰¹²³⁴⁵⁶⁷⁸⁹")[ordinary.indexOf(character)];
    }
    return {text + raised, Binding::Scripted};
}

Printed printed(const Expression& expression) {
    std::vector<Printed> parts;
    QStringList texts;
    for (const Expression& operand : expression.operands) {
        texts << parts.emplace_back(printed(operand)).text;
    }
    const auto called = [&](const QString& name) { return Printed{name + u'(' + texts.join(u", ") + u')'}; };
    // A bar within bars could be taken for the closing one.
    const auto barred = [&](const QString& bar) {
        return bar + (texts[0].contains(u'|') || texts[0].contains(u'‖') ? called({}).text : texts[0]) + bar;
    };
    switch (expression.operation) {
    case Operation::Number:
        return {QString::number(expression.number, 'f', QLocale::FloatingPointShortest)};
    case Operation::Symbol:
        return {expression.symbol.name};
    case Operation::Add:
        return {texts[0] + " + " + parts[1].atLeast(Binding::Fraction).text, Binding::Sum};
    case Operation::Subtract:
        return {texts[0] + " − " + parts[1].atLeast(Binding::Fraction).text, Binding::Sum};
    case Operation::Multiply:
        return printedProduct(parts[0], parts[1]);
    case Operation::Divide:
        return {parts[0].atLeast(Binding::Product).text + u'/' + parts[1].atLeast(Binding::Scripted).text,
                Binding::Fraction};
    case Operation::Power:
        return printedPower(parts[0], parts[1]);
    case Operation::Negate:
        return {u'−' + parts[0].atLeast(Binding::Fraction).text, Binding::Signed};
    case Operation::Transpose:
        return {parts[0].atLeast(Binding::Whole).text + u'ᵀ', Binding::Scripted};
    case Operation::Absolute:
        return {barred("|")};
    case Operation::Norm:
        return {barred("‖")};
    case Operation::OneNorm:
        return {barred("‖") + u'₁'};
    case Operation::Root:
        return {expression.operands[0].operands.empty() ? u'√' + texts[0] : called("√").text,
                Binding::Scripted};
    case Operation::Log:
        return called("ln");
    case Operation::Exp:
        return called("exp");
    case Operation::Sign:
        return called("sign");
    case Operation::Max:
        return called("max");
    case Operation::Min:
        return called("min");
    }
    return {};
}

} // namespace

QString markedText(const Expression& expression) {
    return u'$' + printed(expression).text + u'$';
}

QString markedText(Shape shape) {
    const auto letter = [](Size size) { return QStringView(u"1NDn")[static_cast<int>(size)]; };
    return QString("$%1×%2$").arg(letter(shape.rows)).arg(letter(shape.columns));
}

} // namespace sentei::drills::algebra
