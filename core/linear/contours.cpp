#include "core/linear/contours.h"

#include <cmath>
#include <numbers>

namespace sentei {
namespace {

/// A multiple of four, so that the axes are among the directions.
constexpr int contourSides = 144;

std::array<double, 2> contourDirection(int index) {
    const double angle = 2 * std::numbers::pi * (index % contourSides) / contourSides;
    return {std::cos(angle), std::sin(angle)};
}

} // namespace

Contour quadraticContour(std::array<double, 2> centre, const Symmetric2& matrix, double level) {
    const double determinant = matrix.a * matrix.c - matrix.b * matrix.b;
    if (const bool isEllipse = matrix.a > 0 && determinant > 0 && level >= 0; !isEllipse) {
        return {};
    }
    // With A = RᵀR, the ellipse is R⁻¹ times a circle.
    const double radius = std::sqrt(2 * level);
    Contour contour;
    for (int index = 0; index <= contourSides; ++index) {
        const auto [u, v] = contourDirection(index);
        const double second = radius * v * std::sqrt(matrix.a / determinant);
        const double first = radius * u / std::sqrt(matrix.a) - matrix.b / matrix.a * second;
        contour.push_back({centre[0] + first, centre[1] + second});
    }
    return contour;
}

Contour penaltyContour(const Penalty& penalty, double budget) {
    Contour contour;
    for (int index = 0; index <= contourSides && penalty.kind != PenaltyKind::None; ++index) {
        const auto [u, v] = contourDirection(index);
        // The root s of l1·s + ½·l2·s² = budget, in the form that also holds when l2 is 0.
        const double l1 = penalty.l1Share() * (std::abs(u) + std::abs(v));
        const double reach =
            budget > 0 ? 2 * budget / (l1 + std::sqrt(l1 * l1 + 2 * penalty.l2Share() * budget)) : 0;
        contour.push_back({reach * u, reach * v});
    }
    return contour;
}

} // namespace sentei
