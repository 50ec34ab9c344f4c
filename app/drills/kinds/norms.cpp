#include "core/linear/norms.h"
#include "app/drills/sheet_formulas.h"
#include "app/drills/toolkit.h"

#include <algorithm>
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
    return {.prompt = filled(tr("What is the L0 “norm” of $w = (%1)$?"), w),
            .answer = answer,
            .slips = {{pNorm(w, 1), "norms-mixed-up"}},
            .solution =
                filled(tr("L0 counts the entries that are not 0, whatever their size. Here the count is $%1$."),
                       answer),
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
                      {pNorm(w, 0), "norms-mixed-up"}},
            .solution =
                filled(tr("L∞ is the largest absolute value: $max(|%1|, |%2|) = %3$."), w[0], w[1], answer),
            .showMe = showSize(w, "linf")};
}

std::vector<Kind> kinds() {
    return {makeKind("l0-norm", Form::Number, drawSparse, askCount),
            makeKind("l1-norm", Form::Number, drawOpposites, askSum),
            makeKind("l2-norm", Form::Number, drawLegs, askLength),
            makeKind("max-norm", Form::Choice, drawOpposites, askLargest)};
}

std::vector<SheetFormula> sheetFormulas() {
    return {{"norm-power", tr("The p-norm of two weights")}, {"norm-largest", tr("The maximum norm")}};
}

} // namespace sentei::drills::norms
