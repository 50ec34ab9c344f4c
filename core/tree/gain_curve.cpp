#include "core/tree/gain_curve.h"

#include "core/data/compensated.h"
#include "core/tree/detail/tolerance.h"
#include "core/tree/partition.h"
#include "core/tree/root_gains.h"

#include <algorithm>
#include <numeric>

namespace sentei {
namespace {

/// The fall in N·Q as rows move, one at a time, from the right of a cut to its left.
class MovingCut {
public:
    MovingCut(const Column& target, Impurity impurity, std::span<const std::pair<double, double>> rows)
        : impurity_(impurity), rows_(static_cast<double>(rows.size())), left_(target.levels.size()),
          right_(target.levels.size()) {
        detail::CompensatedSum sum;
        for (const auto& [x, y] : rows) {
            sum += y;
            if (target.isCategory()) {
                ++right_[static_cast<std::size_t>(y)];
            }
        }
        mean_ = sum.precise() / rows_;
        whole_ = rows_ * impurityOf(impurity, right_);
        if (!target.isCategory()) {
            for (const auto& [x, y] : rows) {
                const auto residual = static_cast<double>(y - mean_);
                whole_ += residual * residual;
            }
        }
    }

    void take(double y) {
        ++taken_;
        excess_ += y - mean_;
        if (!left_.empty()) {
            ++left_[static_cast<std::size_t>(y)];
            --right_[static_cast<std::size_t>(y)];
        }
    }

    double fall() const {
        const double others = rows_ - taken_;
        const double amount =
            left_.empty()
                ? static_cast<double>(excess_ * excess_ * rows_ / (taken_ * others))
                : whole_ - taken_ * impurityOf(impurity_, left_) - others * impurityOf(impurity_, right_);
        return amount > tieMargin() ? amount : 0;
    }

    double tieMargin() const { return detail::treeTieShare * whole_; }

private:
    Impurity impurity_;
    double rows_;
    double taken_ = 0;
    std::vector<double> left_;
    std::vector<double> right_;
    double whole_ = 0;
    detail::DoubleDouble mean_;
    /// Σ(y − ȳ) on the left.
    detail::DoubleDouble excess_;
};

} // namespace

double impurityOf(Impurity impurity, std::span<const double> counts) {
    const double rows = std::accumulate(counts.begin(), counts.end(), 0.0);
    if (rows == 0) {
        return 0;
    }
    if (impurity == Impurity::Misclassification) {
        return (rows - std::ranges::max(counts)) / rows;
    }
    double sum = 0;
    for (const double count : counts) {
        if (const double p = count / rows; p > 0) {
            sum += p * (impurity == Impurity::Gini ? 1 - p : -std::log2(p));
        }
    }
    return sum;
}

GainCurve gainCurve(const Column& column, const Column& target, Impurity impurity) {
    const double unit = target.isCategory() ? 1 : detail::binaryUnit(target.values);
    std::vector<std::pair<double, double>> rows;
    for (std::size_t row = 0; row < column.values.size(); ++row) {
        if (!isGap(column.values[row])) {
            rows.emplace_back(column.values[row], target.values[row] / unit);
        }
    }
    std::ranges::sort(rows);
    MovingCut cut(target, impurity, rows);
    GainCurve curve;
    double greatest = 0;
    for (std::size_t taken = 1; taken < rows.size(); ++taken) {
        cut.take(rows[taken - 1].second);
        const double lower = rows[taken - 1].first;
        const double upper = rows[taken].first;
        if (lower == upper) {
            continue;
        }
        const double fall = cut.fall();
        if (fall > greatest + cut.tieMargin()) {
            greatest = fall;
            curve.best = static_cast<int>(curve.cuts.size());
        }
        const double middle = std::midpoint(lower, upper);
        curve.cuts.push_back({.threshold = middle < upper ? middle : lower,
                              .leftShare = static_cast<double>(taken) / static_cast<double>(rows.size()),
                              .gain = fall / static_cast<double>(column.values.size()) * unit * unit});
    }
    return curve;
}

Column withOrderedLevels(const Column& column, const Column& target) {
    if (!column.isCategory()) {
        return column;
    }
    const double commonest = typicalRow({{target}}).columns[0].values[0];
    const double unit = detail::binaryUnit(target.values);
    std::vector<detail::DoubleDouble> sums(column.levels.size());
    std::vector<int> counts(column.levels.size());
    for (std::size_t row = 0; row < column.values.size(); ++row) {
        if (const double level = column.values[row]; !isGap(level)) {
            const double y = target.values[row];
            sums[static_cast<std::size_t>(level)] +=
                target.isCategory() ? static_cast<double>(y == commonest) : y / unit;
            ++counts[static_cast<std::size_t>(level)];
        }
    }
    std::vector<int> order(column.levels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](int level) { return static_cast<double>(sums[level] / std::max(counts[level], 1)); });

    Column ordered{.name = column.name};
    std::vector<double> placeOfLevel(order.size());
    for (const int level : order) {
        placeOfLevel[level] = static_cast<double>(ordered.levels.size());
        ordered.levels.push_back(column.levels[level]);
    }
    for (const double level : column.values) {
        ordered.values.push_back(isGap(level) ? gap : placeOfLevel[static_cast<std::size_t>(level)]);
    }
    return ordered;
}

std::vector<int> featuresByRootGain(const Sample& sample, Impurity impurity, const std::stop_token& stop) {
    return rootGains(sample, impurity, stop).byGain;
}

Split thresholdSplit(const Table& features, int column, double threshold) {
    Split split{.column = column, .threshold = threshold, .clearance = std::numeric_limits<double>::max()};
    for (int level = 0; level < std::ssize(features.columns[column].levels); ++level) {
        split.levels.push_back({level, level <= threshold ? Side::Left : Side::Right});
    }
    for (const double value : features.columns[column].values) {
        split.clearance = std::fmin(split.clearance, std::abs(value - threshold));
    }
    return split;
}

} // namespace sentei
