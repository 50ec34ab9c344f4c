#pragma once

#include "app/drills/context.h"

#include <functional>
#include <memory>
#include <vector>

namespace sentei::drills {

/// A number that remembers its arithmetic. So a formula, written once, gives both the working of a solution
/// and the answer that follows from a learner's earlier ones.
class Worked {
public:
    using Rule = std::function<double(const std::vector<double>& operands)>;
    /// How tightly printed arithmetic holds together, loosest first.
    enum class Binding { Sum, Product, Quotient, Power, Whole };

    Worked(double number = 0);
    /// `pattern` prints it from the operands' texts, which are bracketed if they bind less than `needed`.
    /// With no pattern, only the result is printed.
    Worked(std::vector<Worked> operands, Rule rule, const QString& pattern = {},
           Binding binding = Binding::Whole, std::vector<Binding> needed = {});
    static Worked answerTo(int part, double exact);

    double value() const;
    bool restsOnAnswers() const;
    /// The value, had the parts been given these answers.
    double following(const std::vector<double>& answers) const;
    /// Such as "(3 − 1)/3", with enough digits to give its result as printed.
    QString text() const;

private:
    struct Node;

    /// The value, with `numberFor` in the place of each printed number, from left to right.
    double asPrinted(const std::function<double(double)>& numberFor) const;
    QString textWith(int digits) const;

    std::shared_ptr<const Node> node_;
};

Worked operator+(const Worked& left, const Worked& right);
Worked operator-(const Worked& left, const Worked& right);
Worked operator*(const Worked& left, const Worked& right);
Worked operator/(const Worked& left, const Worked& right);

Worked squareOf(const Worked& number);
Worked rootOf(const Worked& number);
Worked sizeOf(const Worked& number);
Worked lnOf(const Worked& number);
Worked log2Of(const Worked& number);
Worked largerOf(const Worked& first, const Worked& second);
/// Printed as its result alone.
Worked resultOf(const Worked& arithmetic);

/// term(0) + … + term(count − 1), for a count of 1 or more.
Worked sumOver(std::size_t count, const std::function<Worked(std::size_t index)>& term);
Worked sumOf(const std::vector<double>& numbers);
Worked sumOfSquares(const std::vector<double>& numbers);
Worked sumOfProducts(const std::vector<double>& first, const std::vector<double>& second);

} // namespace sentei::drills
