#include "core/tree/detail/two_class_gini.h"

namespace sentei::detail {

double TwoClassGini::enter(std::span<const int> rows, TreeNode& node) {
    const auto count = static_cast<int>(rows.size());
    residuals.resize(rows.size());
    int ones = 0;
    for (int place = 0; place < count; ++place) {
        residuals[place] = targets_[rows[place]];
        ones += static_cast<int>(residuals[place]);
    }
    // N(y − ȳ) is a whole number, so every sum of them is exact.
    for (double& residual : residuals) {
        residual = residual * count - ones;
    }
    spread = count;
    return describe(node, count, ones);
}

double TwoClassGini::describe(TreeNode& node, int count, int ones) {
    const int zeros = count - ones;
    node.rows = count;
    node.classCounts = {{.level = 0, .rows = zeros}, {.level = 1, .rows = ones}};
    std::erase_if(node.classCounts, [](ClassCount held) { return held.rows == 0; });
    node.value = ones > zeros ? 1 : 0;
    const double pairs = static_cast<double>(zeros) * ones;
    node.scaledTotalImpurity = 2 * pairs / count;
    node.impurity = node.scaledTotalImpurity / count;
    return pairs * count;
}

double TwoClassGini::inTargetUnits(double gain) const {
    const auto count = static_cast<double>(residuals.size());
    return 2 * gain / (count * count);
}

} // namespace sentei::detail
