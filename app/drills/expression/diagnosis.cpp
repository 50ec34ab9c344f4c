#include "app/drills/expression/diagnosis.h"

#include "app/drills/expression/printing.h"

#include <functional>

namespace sentei::drills::algebra {
namespace {

struct Repair {
    QString mistake;
    std::function<Expression(Expression)> change;
    /// Whether it is tried on the terms of sums alone, or on every piece.
    bool isForTerms = true;
    /// What to say if it puts the whole right, and if it does so for the piece %1.
    QString ofWhole;
    QString ofPiece;
};

std::vector<Repair> repairs() {
    const auto times = [](double factor) {
        return [factor](Expression piece) {
            return applied(Operation::Multiply, constant(factor), std::move(piece));
        };
    };
    return {{"sign-lost", times(-1), true, tr("The whole expression has the wrong sign."),
             tr("The term %1 has the wrong sign.")},
            {"two-lost-or-gained", times(0.5), true, tr("The whole expression is twice what it should be."),
             tr("The term %1 is twice what it should be.")},
            {"two-lost-or-gained", times(2), true, tr("The whole expression is half what it should be."),
             tr("The term %1 is half what it should be.")},
            {"inverse-left-out", inverseOf, false, tr("The answer is the inverse of this expression."),
             tr("In place of %1 there should be its inverse.")}};
}

/// The pieces below `whole`, the outer ones first.
std::vector<Expression*> piecesOf(Expression& whole, bool onlyTerms) {
    std::vector<Expression*> pieces;
    std::vector<Expression*> parents{&whole};
    for (std::size_t index = 0; index < parents.size(); ++index) {
        Expression* parent = parents[index];
        const bool isSum = parent->operation == Operation::Add || parent->operation == Operation::Subtract;
        for (Expression& operand : parent->operands) {
            parents.push_back(&operand);
            if (isSum || !onlyTerms) {
                pieces.push_back(&operand);
            }
        }
    }
    return pieces;
}

Fault repairedBy(Expression given, const Expression& answer, const Trials& trials) {
    const std::vector<Repair> all = repairs();
    for (const Repair& repair : all) {
        if (trials.agree(repair.change(given), answer)) {
            return {repair.mistake, repair.ofWhole};
        }
    }
    for (const Repair& repair : all) {
        for (Expression* piece : piecesOf(given, repair.isForTerms)) {
            // The original is moved out and back, so that the pointers to its own pieces stay good.
            Expression original = std::exchange(*piece, repair.change(*piece));
            const bool isRepaired = trials.agree(given, answer);
            *piece = std::move(original);
            if (isRepaired) {
                return {repair.mistake, repair.ofPiece.arg(markedText(*piece))};
            }
        }
    }
    return {};
}

} // namespace

Fault diagnose(const Expression& given, const Expression& answer, const Trials& trials) {
    const ShapeCheck check = checkShapes(given);
    if (!check.fits()) {
        return check.fault;
    }
    const Shape wanted = checkShapes(answer).shape;
    if (trials.agree(applied(Operation::Transpose, given), answer)) {
        return {"result-transposed",
                tr("This is the transpose of the answer, which is %1.").arg(markedText(wanted))};
    }
    if (check.shape.isScalar() && wanted.isSquare() && !wanted.isScalar()) {
        return {"identity-left-out", tr("This is a scalar, but the answer is a matrix.")};
    }
    if (!areAlike(check.shape, wanted)) {
        return {"result-of-wrong-shape",
                tr("This is %1, but the answer is %2.").arg(markedText(check.shape), markedText(wanted))};
    }
    if (!trials.hasValue(given)) {
        return {{}, tr("This has no value. It may invert a singular matrix, or divide by zero.")};
    }
    return repairedBy(given, answer, trials);
}

QString remarkOnDenominator(const Expression& meant) {
    return tr("This was taken to mean %1. Put a denominator of several factors in brackets.")
        .arg(markedText(meant));
}

} // namespace sentei::drills::algebra
