#include "app/drills/expression/trials.h"

#include "app/drills/expression/shapes.h"
#include "core/data/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace sentei::drills::algebra {
namespace {

/// The shapes must fit.
SmallMatrix valueOf(const Expression& expression, const Trials::Values& values) {
    const auto operand = [&](std::size_t index) { return valueOf(expression.operands[index], values); };
    const auto scalar = [&](std::size_t index) { return operand(index).entries[0]; };
    switch (expression.operation) {
    case Operation::Number:
        return single(expression.number);
    case Operation::Symbol:
        return values.at(expression.symbol.name);
    case Operation::Add:
        return operand(0) + operand(1);
    case Operation::Subtract:
        return operand(0) + -operand(1);
    case Operation::Multiply:
        return operand(0) * operand(1);
    case Operation::Divide:
        return operand(0) * raised(operand(1), -1);
    case Operation::Power:
        return raised(operand(0), scalar(1));
    case Operation::Negate:
        return -operand(0);
    case Operation::Transpose:
        return transposed(operand(0));
    case Operation::Absolute:
    case Operation::Norm:
        return single(operand(0).length());
    case Operation::OneNorm:
        return single(std::abs(operand(0).entries).sum());
    case Operation::Root:
        return single(std::sqrt(scalar(0)));
    case Operation::Log:
        return single(std::log(scalar(0)));
    case Operation::Exp:
        return single(std::exp(scalar(0)));
    case Operation::Sign: {
        const double value = scalar(0);
        return single(value == 0 || std::isnan(value) ? value : std::copysign(1, value));
    }
    case Operation::Max:
        return single(std::max(scalar(0), scalar(1)));
    case Operation::Min:
        return single(std::min(scalar(0), scalar(1)));
    }
    return {};
}

double drawEntry(Symbol::Range range, Random& random) {
    switch (range) {
    case Symbol::Range::Positive:
        return 0.4 + 2 * random.uniform();
    case Symbol::Range::Share:
        return 0.05 + 0.9 * random.uniform();
    case Symbol::Range::Count:
        return 2 + random.below(7);
    default:
        return 1.5 * random.normal();
    }
}

Trials::Values drawValues(const Symbols& symbols, Random& random) {
    const std::size_t columns = 2 + random.below(3);
    const std::size_t rows = columns + 2 + random.below(3);
    const std::map<Size, std::size_t> counts{{Size::One, 1}, {Size::N, rows}, {Size::D, columns}};
    Trials::Values values{{"N", single(static_cast<double>(rows))},
                          {"D", single(static_cast<double>(columns))},
                          {"π", single(std::numbers::pi)},
                          {"I", single(1)}};
    for (const Symbol& symbol : symbols) {
        if (!values.contains(symbol.name)) {
            SmallMatrix& matrix = values[symbol.name];
            matrix.rows = counts.at(symbol.shape.rows);
            matrix.columns = counts.at(symbol.shape.columns);
            matrix.entries.resize(matrix.rows * matrix.columns);
            for (double& entry : matrix.entries) {
                entry = drawEntry(symbol.range, random);
            }
        }
    }
    return values;
}

} // namespace

Trials::Trials(const Symbols& symbols, const std::optional<Expression>& positive) {
    constexpr std::size_t trialCount = 40;
    constexpr int mostAttempts = 4000;
    Random random(1);
    for (int attempt = 0; trials_.size() < trialCount; ++attempt) {
        if (attempt == mostAttempts) {
            throw std::logic_error("the condition of a derivation's line is too rarely met");
        }
        Values values = drawValues(symbols, random);
        if (!positive || valueOf(*positive, values).entries[0] > 0) {
            trials_.push_back(std::move(values));
        }
    }
}

bool Trials::agree(const Expression& one, const Expression& other) const {
    const ShapeCheck oneCheck = checkShapes(one);
    const ShapeCheck otherCheck = checkShapes(other);
    return oneCheck.fits() && otherCheck.fits() && areAlike(oneCheck.shape, otherCheck.shape) &&
           std::ranges::all_of(trials_, [&](const Values& values) {
               const SmallMatrix expected = valueOf(other, values);
               const double distance = (valueOf(one, values) + -expected).length();
               return std::isfinite(distance) && distance <= 1e-7 * expected.length() + 1e-12;
           });
}

bool Trials::hasValue(const Expression& expression) const {
    return std::ranges::any_of(
        trials_, [&](const Values& values) { return std::isfinite(valueOf(expression, values).length()); });
}

} // namespace sentei::drills::algebra
