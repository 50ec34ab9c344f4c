#pragma once

#include "app/drills/expression/expression.h"

namespace sentei::drills::algebra {

/// What is wrong with an expression.
struct Fault {
    /// The id of a named mistake, or none.
    QString mistake;
    /// Marked text.
    QString remark;
};

struct ShapeCheck {
    Shape shape;
    /// The first operation whose operands do not fit it. Its mistake is empty if there is none.
    Fault fault;

    bool fits() const { return fault.mistake.isEmpty(); }
};

/// A 1×1 product, such as wᵀw, is a scalar.
ShapeCheck checkShapes(const Expression& expression);

/// Whether the two can be added, or be equal. I takes the size of any square matrix.
bool areAlike(Shape one, Shape other);

} // namespace sentei::drills::algebra
