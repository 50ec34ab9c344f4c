#include "app/drills/worked.h"

#include "app/drills/toolkit.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills {

struct Worked::Node {
    double value = 0;
    /// The part whose answer it is, if any.
    int part = -1;
    std::vector<Worked> operands;
    Rule rule;
    QString pattern;
    Binding binding = Binding::Whole;
    std::vector<Binding> needed;

    double applyTo(const std::function<double(const Worked&)>& valueOf) const {
        Numbers values;
        values.reserve(operands.size());
        for (const Worked& operand : operands) {
            values.push_back(valueOf(operand));
        }
        return rule(values);
    }
};

Worked::Worked(double number) : node_(std::make_shared<Node>(Node{.value = number})) {}

Worked::Worked(std::vector<Worked> operands, Rule rule, const QString& pattern, Binding binding,
               std::vector<Binding> needed) {
    needed.resize(operands.size(), Binding::Sum);
    Node node{0, -1, std::move(operands), std::move(rule), pattern, binding, std::move(needed)};
    node.value = node.applyTo(&Worked::value);
    node_ = std::make_shared<Node>(std::move(node));
}

Worked Worked::answerTo(int part, double exact) {
    Worked answer;
    answer.node_ = std::make_shared<Node>(Node{.value = exact, .part = part});
    return answer;
}

double Worked::value() const {
    return node_->value;
}

bool Worked::restsOnAnswers() const {
    return node_->part >= 0 || std::ranges::any_of(node_->operands, &Worked::restsOnAnswers);
}

double Worked::following(const std::vector<double>& answers) const {
    if (node_->operands.empty()) {
        return node_->part >= 0 ? answers.at(node_->part) : value();
    }
    return node_->applyTo([&](const Worked& operand) { return operand.following(answers); });
}

double Worked::asPrinted(const std::function<double(double)>& numberFor) const {
    return node_->pattern.isEmpty()
               ? numberFor(value())
               : node_->applyTo([&](const Worked& operand) { return operand.asPrinted(numberFor); });
}

QString Worked::textWith(int digits) const {
    if (node_->pattern.isEmpty()) {
        return shown(value(), digits);
    }
    QString text = node_->pattern;
    for (std::size_t place = 0; place < node_->operands.size(); ++place) {
        const Worked& operand = node_->operands[place];
        const Binding needed = node_->needed[place];
        const QString own = operand.textWith(digits);
        // A minus sign may open a sum or a numerator, and is bracketed anywhere else.
        const bool maySign = needed == Binding::Sum || (place == 0 && needed == Binding::Power);
        const bool isBare = operand.node_->binding >= needed && (maySign || !own.startsWith(u'−'));
        text.replace(u'%' + QString::number(place + 1), isBare ? own : u'(' + own + u')');
    }
    return text;
}

QString Worked::text() const {
    Numbers printed;
    asPrinted([&](double number) { return printed.emplace_back(number); });
    return textWith(digitsFor(printed, [this](const Numbers& rounded) {
        auto next = rounded.begin();
        return asPrinted([&](double /*exact*/) { return *next++; });
    }));
}

Worked operator+(const Worked& left, const Worked& right) {
    using enum Worked::Binding;
    return {{left, right}, total, "%1 + %2", Sum, {Sum, Product}};
}

Worked operator-(const Worked& left, const Worked& right) {
    using enum Worked::Binding;
    return {
        {left, right}, [](const Numbers& each) { return each[0] - each[1]; }, "%1 − %2", Sum, {Sum, Product}};
}

Worked operator*(const Worked& left, const Worked& right) {
    using enum Worked::Binding;
    return {{left, right},
            [](const Numbers& each) { return each[0] * each[1]; },
            "%1 × %2",
            Product,
            {Product, Product}};
}

Worked operator/(const Worked& left, const Worked& right) {
    using enum Worked::Binding;
    return {{left, right},
            [](const Numbers& each) { return each[0] / each[1]; },
            "%1/%2",
            Quotient,
            {Power, Power}};
}

Worked squareOf(const Worked& number) {
    using enum Worked::Binding;
    return {{number}, [](const Numbers& each) { return each[0] * each[0]; }, "%1²", Power, {Whole}};
}

Worked rootOf(const Worked& number) {
    using enum Worked::Binding;
    return {{number}, [](const Numbers& each) { return std::sqrt(each[0]); }, "√%1", Power, {Whole}};
}

Worked sizeOf(const Worked& number) {
    return {{number}, [](const Numbers& each) { return std::abs(each[0]); }, "|%1|"};
}

Worked lnOf(const Worked& number) {
    return {{number}, [](const Numbers& each) { return std::log(each[0]); }, "ln(%1)"};
}

Worked log2Of(const Worked& number) {
    return {{number}, [](const Numbers& each) { return std::log2(each[0]); }, "log₂(%1)"};
}

Worked largerOf(const Worked& first, const Worked& second) {
    return {{first, second}, [](const Numbers& each) { return std::max(each[0], each[1]); }, "max(%1, %2)"};
}

Worked resultOf(const Worked& arithmetic) {
    return {{arithmetic}, total};
}

Worked sumOver(std::size_t count, const std::function<Worked(std::size_t index)>& term) {
    Worked sum = term(0);
    for (std::size_t index = 1; index < count; ++index) {
        sum = sum + term(index);
    }
    return sum;
}

Worked sumOf(const Numbers& numbers) {
    return sumOver(numbers.size(), [&](std::size_t index) { return numbers[index]; });
}

Worked sumOfSquares(const Numbers& numbers) {
    return sumOver(numbers.size(), [&](std::size_t index) { return squareOf(numbers[index]); });
}

Worked sumOfProducts(const Numbers& first, const Numbers& second) {
    return sumOver(first.size(), [&](std::size_t index) { return Worked(first[index]) * second[index]; });
}

} // namespace sentei::drills
