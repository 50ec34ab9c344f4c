#include "core/linear/norms.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sentei::drills::norms {

SENTEI_TRANSLATION_CONTEXT(NormsDrills)

using Weights = std::array<double, 2>;

ShowMe showSize(const Weights& w, const QString& norm) {
    return {.values = {{"norm", norm}, {"w1", w[0]}, {"w2", w[1]}}, .readout = norm};
}

Givens<Weights> drawSparse(Random& random) {
    auto [w] = drawOpposites(random);
    if (const auto zeroed = static_cast<std::size_t>(random.below(3)); zeroed < w.size()) {
        w.at(zeroed) = 0;
    }
    return w;
}

Question askCount(const Weights& w) {
    const double answer = pNorm(w, 0);
    return {
        .prompt = filled(tr("What is the L0 “norm” of $w = (%1)$?"), w),
        .answer = answer,
        .slips = {{pNorm(w, 1), "norms-mixed-up"}},
        .solution = filled(
            tr("L0 counts the entries that are not 0, whatever their size. Here the count is $%1$."), answer),
        .showMe = showSize(w, "l0")};
}

Question askSum(const Weights& w) {
    const double answer = pNorm(w, 1);
    return {.prompt = filled(tr("What is the L1 norm of $w = (%1)$?"), w),
            .answer = answer,
            .slips = {{w[0] + w[1], "norm-keeps-signs"}, {pNorm(w, 2), "norms-mixed-up"}},
            .solution = filled(tr("L1 adds the absolute values: $|%1| + |%2| = %3$."), w[0], w[1], answer),
            .showMe = showSize(w, "l1")};
}

/// The legs of right triangles, so that the root comes out exactly.
Givens<Weights> drawLegs(Random& random) {
    const auto legs = oneOf<Weights>(
        random, {{0.3, 0.4}, {0.8, 0.6}, {0.9, 1.2}, {1.6, 1.2}, {0.5, 1.2}, {1.5, 0.8}, {1.5, 2}});
    return Weights{legs[0] * drawSign(random), legs[1] * drawSign(random)};
}

Question askLength(const Weights& w) {
    const double answer = pNorm(w, 2);
    return {.prompt = filled(tr("What is the L2 norm of $w = (%1)$?"), w),
            .answer = answer,
            .slips = {{answer * answer, "norm-root-dropped"}, {pNorm(w, 1), "norms-mixed-up"}},
            .solution = filled(tr("L2 is the root of the sum of squares: $√(%1 + %2) = %3$."), w[0] * w[0],
                               w[1] * w[1], answer),
            .showMe = showSize(w, "l2")};
}

Question askLargest(const Weights& w) {
    const double answer = pNorm(w, std::numeric_limits<double>::infinity());
    return {.prompt = filled(tr("What is the L∞ norm of $w = (%1)$?"), w),
            .answer = answer,
            .slips = {{std::ranges::max(w), "norm-keeps-signs"},
                      {pNorm(w, 1), "norms-mixed-up"},
                      {pNorm(w, 0), "norms-mixed-up"},
                      {w[0] + w[1], "norm-keeps-signs"},
                      {pNorm(w, 2), "norms-mixed-up"},
                      {std::ranges::min(w), "norm-keeps-signs"}},
            .solution =
                filled(tr("L∞ is the largest absolute value: $max(|%1|, |%2|) = %3$."), w[0], w[1], answer),
            .showMe = showSize(w, "linf")};
}

// More entries than the lab can draw.

/// The sizes in a drawn order, with drawn signs.
Numbers scattered(Random& random, const Numbers& sizes) {
    Numbers w;
    for (const int place : random.permutation(static_cast<int>(sizes.size()))) {
        w.push_back(sizes[place] * drawSign(random));
    }
    return w;
}

/// Three entries whose norm is whole, and p.
Givens<Numbers, double> drawPower(Random& random) {
    if (random.below(2) == 0) {
        const auto sizes = oneOf<Numbers>(random, {{3, 4, 5}, {1, 6, 8}, {6, 8, 10}});
        return {scattered(random, sizes), 3};
    }
    const auto sizes = oneOf<Numbers>(random, {{1, 4, 9}, {1, 1, 4}, {4, 4, 9}, {1, 9, 16}, {4, 9, 25}});
    return {scattered(random, sizes), 0.5};
}

Question askPowerNorm(const Numbers& w, double p) {
    Numbers powers(w.size());
    std::ranges::transform(w, powers.begin(), [p](double entry) { return std::pow(std::abs(entry), p); });
    const double answer = pNorm(w, p);
    const QString solution =
        p > 1
            ? tr("The cubes of the absolute values add up to $%1 = %2$. The norm is the cube root of that, $%3$.")
            : tr("The roots of the absolute values add up to $%1 = %2$, and $%2² = %3$. For $p < 1$ this is no true norm, since it breaks the triangle inequality.");
    return {.prompt = filled(tr("What is $‖w‖ₚ = (Σ|wⱼ|^p)^(1/p)$, for $w = (%1)$ and $p = %2$?"), w, p),
            .answer = answer,
            .slips = {{total(powers), "power-not-undone"},
                      {std::sqrt(total(powers)), "power-not-undone"},
                      {pNorm(w, 1), "norms-mixed-up"}},
            .solution = filled(solution, shown(powers, " + "), total(powers), answer),
            .showMe = {.values = {{"norm", QString("lp")}, {"p", p}}}};
}

/// Five or six entries whose L2 norm is whole, and which two of the four norms to add.
Givens<Numbers, int, int> drawLongVector(Random& random) {
    const auto sizes = oneOf<Numbers>(random, {{0, 1, 2, 2, 4},
                                               {0, 0, 2, 3, 6},
                                               {0, 2, 4, 5, 6},
                                               {0, 1, 1, 3, 5},
                                               {0, 0, 1, 4, 8},
                                               {0, 0, 1, 2, 4, 10},
                                               {0, 1, 1, 1, 2, 3}});
    const Numbers w = scattered(random, sizes);
    const int first = between(random, 0, 2);
    return {w, first, between(random, first + 1, 3)};
}

/// The norms L0, L1, L2 and L∞ are numbered 0 to 3.
Question askTwoNorms(const Numbers& w, int first, int second) {
    const QStringList names{"‖w‖₀", "‖w‖₁", "‖w‖₂", "‖w‖_∞"};
    const Numbers sizes{pNorm(w, 0), pNorm(w, 1), pNorm(w, 2),
                        pNorm(w, std::numeric_limits<double>::infinity())};
    const auto sumOf = [&](const Numbers& each) { return each[first] + each[second]; };
    const double squares = sizes[2] * sizes[2];
    return withoutHarmlessSlips(
        {.prompt = filled(tr("What is $%1 + %2$, for $w = (%3)$?"), names[first], names[second], w),
         .answer = sumOf(sizes),
         .slips = {{sumOf({sizes[0], total(w), sizes[2], std::ranges::max(w)}), "norm-keeps-signs"},
                   {sumOf({sizes[0], sizes[1], squares, sizes[3]}), "norm-root-dropped"},
                   {sumOf({static_cast<double>(w.size()), sizes[1], sizes[2], sizes[3]}), "norms-mixed-up"}},
         .solution = filled(
             tr("The count of non-zero entries is $‖w‖₀ = %1$, the sum of the absolute values is $‖w‖₁ = %2$, the length is $‖w‖₂ = √%3 = %4$, and the largest absolute value is $‖w‖_∞ = %5$. So the answer is $%6 + %7 = %8$."),
             sizes[0], sizes[1], squares, sizes[2], sizes[3], sizes[first], sizes[second], sumOf(sizes))});
}

std::vector<Kind> kinds() {
    return {makeKind("l0-norm", Form::Number, drawSparse, askCount),
            makeKind("l1-norm", Form::Number, drawOpposites, askSum),
            makeKind("l2-norm", Form::Number, drawLegs, askLength),
            makeKind("max-norm", Form::Choice, drawOpposites, askLargest, 2),
            makeKind("lp-norm", Form::Number, drawPower, askPowerNorm),
            makeKind("norms-of-long-vector", Form::Number, drawLongVector, askTwoNorms)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"norm-power", tr("The p-norm of two weights")}, {"norm-largest", tr("The maximum norm")}};
}

} // namespace sentei::drills::norms
