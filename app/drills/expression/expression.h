#pragma once

#include "app/drills/context.h"

#include <vector>

namespace sentei::drills::algebra {

SENTEI_TRANSLATION_CONTEXT(Expressions)

/// `Any` is the size of an identity matrix that has not yet met another matrix.
enum class Size { One, N, D, Any };

struct Shape {
    Size rows = Size::One;
    Size columns = Size::One;

    bool operator==(const Shape& other) const = default;
    bool isScalar() const { return *this == Shape(); }
    bool isSquare() const { return rows == columns; }
    Shape transposed() const { return {columns, rows}; }
};

constexpr Shape identityShape{Size::Any, Size::Any};

/// A letter that an answer may use. N and D stand for those sizes, π for the number, and I has
/// `identityShape`.
struct Symbol {
    enum class Range { Any, Positive, Share, Count };

    /// One Latin or Greek letter.
    QString name;
    Shape shape;
    Range range = Range::Any;
    /// A few words.
    QString meaning;
};

using Symbols = std::vector<Symbol>;

enum class Operation {
    Number,
    Symbol,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Negate,
    Transpose,
    /// Between single bars. Of a vector, it is the length.
    Absolute,
    Norm,
    OneNorm,
    Root,
    Log,
    Exp,
    Sign,
    Max,
    Min,
};

struct Expression {
    Operation operation = Operation::Number;
    std::vector<Expression> operands;
    double number = 0;
    Symbol symbol;
};

inline Expression constant(double number) {
    return {.number = number};
}

inline Expression applied(Operation operation, Expression operand) {
    Expression result{operation};
    result.operands.push_back(std::move(operand));
    return result;
}

inline Expression applied(Operation operation, Expression left, Expression right) {
    Expression result = applied(operation, std::move(left));
    result.operands.push_back(std::move(right));
    return result;
}

inline Expression inverseOf(Expression operand) {
    return applied(Operation::Power, std::move(operand), applied(Operation::Negate, constant(1)));
}

} // namespace sentei::drills::algebra
