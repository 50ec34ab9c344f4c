#pragma once

#include "core/tree/detail/bin_tallies.h"
#include "core/tree/tree.h"

#include <cstdint>
#include <span>
#include <vector>

namespace sentei::detail {

/// Targets as whole numbers of steps from a centre, and their tallies. Their sums are exact in any order, so
/// a child's are its parent's less its sibling's.
///
/// A boosted regression tree moves the residuals of a leaf together, and one leaf often holds most rows. If
/// the centre moves with that leaf, only the other rows need tallying again for the next tree.
class WholeTargets {
public:
    /// Each is off by less than this many steps.
    static constexpr int mostError = 2;

    /// Turns to the targets of a tree that has its root, where they vary. `rows` are all the table's. The
    /// bins must be the same at every call.
    void update(std::span<const double> targets, const Tree& tree, const ColumnBins& bins,
                std::span<const int> rows);
    /// Says that each target will fall by `rate` times the value of its leaf. It is only a hint.
    void expectSteps(const Tree& tree, double rate);

    /// Each whole target is this with the fraction cut off. Doubles can be compared several at a time.
    std::span<const double> byRow() const { return byRow_; }
    const BinTallies& tallies() const { return tallies_; }
    /// Between an N·Q over `Tree::unit`² and the same in squared steps.
    double inSteps(double scaled) const { return scaled * scale_.stepsPerUnit * scale_.stepsPerUnit; }
    double inUnits(double squared) const { return squared / scale_.stepsPerUnit / scale_.stepsPerUnit; }

private:
    struct Scale {
        /// 1 / `Tree::unit`.
        double perUnit = 0;
        /// Over `Tree::unit`.
        double centre = 0;
        double stepsPerUnit = 0;

        static Scale bestFor(const Tree& tree);
        bool suits(const Tree& tree) const;
        double stepsTo(double target) const { return (target * perUnit - centre) * stepsPerUnit; }
    };

    void correctMovedRows(std::span<const double> targets, const ColumnBins& bins);

    Scale scale_;
    bool expectsFewToMove_ = false;
    std::vector<double> byRow_;
    BinTallies tallies_;
};

} // namespace sentei::detail
