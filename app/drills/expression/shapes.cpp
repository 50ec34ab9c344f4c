#include "app/drills/expression/shapes.h"

#include "app/drills/expression/printing.h"

namespace sentei::drills::algebra {
namespace {

struct Shaped {
    const Expression* expression = nullptr;
    Shape shape;
};

/// The sentence has a place for each operand, and after it one for its shape.
ShapeCheck misfit(const QString& sentence, const Shaped& operand) {
    return {{},
            {"shapes-do-not-fit", sentence.arg(markedText(*operand.expression), markedText(operand.shape))}};
}

ShapeCheck misfit(const QString& sentence, const Shaped& left, const Shaped& right) {
    return {{},
            {"shapes-do-not-fit", sentence.arg(markedText(*left.expression), markedText(left.shape),
                                               markedText(*right.expression), markedText(right.shape))}};
}

ShapeCheck shapeOfSum(const Shaped& left, const Shaped& right) {
    if (areAlike(left.shape, right.shape)) {
        return {left.shape == identityShape ? right.shape : left.shape};
    }
    const auto [scalar, matrix] = left.shape.isScalar() ? std::pair{left, right} : std::pair{right, left};
    if (scalar.shape.isScalar() && matrix.shape.isSquare()) {
        return {{},
                {"identity-left-out",
                 tr("%1 is a scalar and %2 is a matrix, so they cannot be added or subtracted.")
                     .arg(markedText(*scalar.expression), markedText(*matrix.expression))}};
    }
    return misfit(tr("%1 is %2 and %3 is %4, so they cannot be added or subtracted."), left, right);
}

ShapeCheck shapeOfProduct(const Shaped& left, const Shaped& right) {
    if (left.shape.isScalar() || (left.shape == identityShape && !right.shape.isScalar())) {
        return {right.shape};
    }
    if (right.shape.isScalar() || right.shape == identityShape) {
        return {left.shape};
    }
    return left.shape.columns == right.shape.rows
               ? ShapeCheck{{left.shape.rows, right.shape.columns}}
               : misfit(tr("%1 is %2 and %3 is %4, so they cannot be multiplied."), left, right);
}

ShapeCheck shapeOfPower(const Shaped& base, const Shaped& exponent) {
    if (!exponent.shape.isScalar()) {
        return misfit(tr("%1 is %2, but a scalar is needed there."), exponent);
    }
    return base.shape.isSquare()
               ? ShapeCheck{base.shape}
               : misfit(tr("%1 is %2, and only a square matrix has an inverse or a power."), base);
}

ShapeCheck shapeOfOperation(Operation operation, const std::vector<Shaped>& operands) {
    const Shaped& first = operands.front();
    const Shaped& last = operands.back();
    switch (operation) {
    case Operation::Add:
    case Operation::Subtract:
        return shapeOfSum(first, last);
    case Operation::Multiply:
        return shapeOfProduct(first, last);
    case Operation::Divide:
        return last.shape.isScalar()
                   ? ShapeCheck{first.shape}
                   : misfit(tr("%1 is %2, and one can divide only by a scalar. A square matrix may have an "
                               "inverse to multiply by."),
                            last);
    case Operation::Power:
        return shapeOfPower(first, last);
    case Operation::Negate:
        return {first.shape};
    case Operation::Transpose:
        return {first.shape.transposed()};
    case Operation::Absolute:
    case Operation::Norm:
    case Operation::OneNorm:
        return first.shape.rows == Size::One || first.shape.columns == Size::One
                   ? ShapeCheck()
                   : misfit(tr("%1 is %2, but a vector or a scalar is needed there."), first);
    default:
        const Shaped& suspect = first.shape.isScalar() ? last : first;
        return suspect.shape.isScalar() ? ShapeCheck()
                                        : misfit(tr("%1 is %2, but a scalar is needed there."), suspect);
    }
}

} // namespace

ShapeCheck checkShapes(const Expression& expression) {
    std::vector<Shaped> operands;
    for (const Expression& operand : expression.operands) {
        ShapeCheck check = checkShapes(operand);
        if (!check.fits()) {
            return check;
        }
        operands.push_back({&operand, check.shape});
    }
    return operands.empty() ? ShapeCheck{expression.symbol.shape}
                            : shapeOfOperation(expression.operation, operands);
}

bool areAlike(Shape one, Shape other) {
    const auto isSquareMatrix = [](Shape shape) { return shape.isSquare() && !shape.isScalar(); };
    return one == other ||
           (isSquareMatrix(one) && isSquareMatrix(other) && (one == identityShape || other == identityShape));
}

} // namespace sentei::drills::algebra
