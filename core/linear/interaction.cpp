#include "core/linear/interaction.h"

#include "core/linear/detail/tail_probability.h"

#include <algorithm>
#include <set>

namespace sentei {

Interaction::Interaction(const Table& training, int first, int second)
    : first_(first), second_(second), isOfLevels_(training.columns.at(second).isCategory()) {
    std::set<int> occurring;
    for (const double level : training.columns[second].values) {
        if (isOfLevels_ && !isGap(level)) {
            occurring.insert(static_cast<int>(level));
        }
    }
    if (!occurring.empty()) {
        levels_.assign(std::next(occurring.begin()), occurring.end());
    }
}

int Interaction::columnCount() const {
    return isOfLevels_ ? static_cast<int>(levels_.size()) : 1;
}

Table Interaction::appendedTo(Table features) const {
    const Column first = features.columns.at(first_);
    const Column second = features.columns.at(second_);
    const auto append = [&](const std::string& name, const auto& code) {
        Column product{first.name + "×" + name, first.values};
        for (std::size_t row = 0; row < product.values.size(); ++row) {
            product.values[row] *= isGap(second.values[row]) ? gap : code(second.values[row]);
        }
        features.columns.push_back(std::move(product));
    };
    if (!isOfLevels_) {
        append(second.name, [](double value) { return value; });
    }
    for (const int level : levels_) {
        append(second.name + "=" + second.levels[level],
               [level](double value) { return static_cast<double>(value == level); });
    }
    return features;
}

NestedTest testAddedColumns(const RegressionTable& smaller, const RegressionTable& larger) {
    NestedTest test{.addedFreedom = larger.modelFreedom - smaller.modelFreedom};
    if (test.addedFreedom > 0 && larger.residualStandardError > 0) {
        // From the ratio of the two σ̂, since an RSS may be beyond a double's range.
        const double ratio = smaller.residualStandardError / larger.residualStandardError;
        const double fall = ratio * ratio * smaller.residualFreedom - larger.residualFreedom;
        test.f = std::max(fall, 0.0) / test.addedFreedom;
        test.p = detail::upperTailF(test.f, test.addedFreedom, larger.residualFreedom);
    }
    return test;
}

} // namespace sentei
