#include "app/labs/common/node_pictures.h"

#include "app/labs/common/target_digits.h"
#include "app/tables/dates.h"
#include "core/tree/route.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

namespace sentei::labs {
namespace {

/// How a split's column is cut into bars, and where a value falls among them.
struct BarScale {
    int bars = 0;
    /// The bars before the threshold.
    int yesBars = 0;
    /// A value's bar, or −1 to leave it out.
    std::function<int(double)> barOf;
    /// A number's own place, from 0 to 1. The rows of a level are spread across its bar instead.
    std::function<double(double)> placeOf;
    QStringList ends;
    QStringList levels;
};

BarScale scaleOfSides(const Split& split) {
    return {.bars = 2, .yesBars = 1, .barOf = [&split](double value) {
                const Side side = split.sideOf(value);
                return side == Side::Unknown ? -1 : static_cast<int>(side == Side::Right);
            }};
}

/// The levels that answer yes come first.
BarScale scaleOfLevels(const Split& split, const Column& column) {
    constexpr std::size_t mostLevels = 16;
    if (split.levels.size() > mostLevels || split.gaps != Side::Unknown) {
        return scaleOfSides(split);
    }
    std::vector<LevelSide> ordered = split.levels;
    const auto isYes = [](const LevelSide& entry) { return entry.side == Side::Left; };
    std::ranges::stable_partition(ordered, isYes);
    BarScale scale{.bars = static_cast<int>(ordered.size()),
                   .yesBars = static_cast<int>(std::ranges::count_if(ordered, isYes))};
    for (const LevelSide& entry : ordered) {
        scale.levels << QString::fromStdString(column.levels[entry.level]);
    }
    scale.barOf = [ordered](double value) {
        const auto found =
            std::ranges::find(ordered, isGap(value) ? -1 : static_cast<int>(value), &LevelSide::level);
        return found == ordered.end() ? -1 : static_cast<int>(found - ordered.begin());
    };
    return scale;
}

QStringList endTexts(const Column& column, double least, double most) {
    if (column.isDate) {
        return {app::dateText(std::floor(least)), app::dateText(std::floor(most))};
    }
    const int digits = digitsThatTellApart(least, most);
    return {numberText(least, digits), numberText(most, digits)};
}

/// The threshold lies between two bars, so that none holds rows of both sides.
BarScale scaleOfNumbers(const Split& split, const Column& column, const std::vector<int>& rows) {
    const double threshold = split.threshold;
    double least = threshold;
    double most = threshold;
    bool areWhole = true;
    for (const int row : rows) {
        if (const double value = column.values[row]; !isGap(value)) {
            least = std::min(least, value);
            most = std::max(most, value);
            areWhole = areWhole && value == std::floor(value);
        }
    }
    const double even =
        (most - least) / std::clamp(1.5 * std::sqrt(static_cast<double>(rows.size())), 6.0, 18.0);
    if (!std::isnormal(even)) {
        return scaleOfSides(split);
    }
    // Bars of whole numbers must each hold as many of them, or some would stand out for no reason.
    const double width = areWhole ? std::ceil(even) : even;
    const int yesBars = static_cast<int>((threshold - least) / width) + 1;
    const int bars = yesBars + std::max(1, static_cast<int>(std::ceil((most - threshold) / width)));
    const auto barsTo = [=](double value) { return yesBars + (value - threshold) / width; };
    const auto barOf = [=](double value) {
        if (isGap(value)) {
            return -1;
        }
        const int bar = static_cast<int>(std::ceil(barsTo(value))) - 1;
        return value <= threshold ? std::clamp(bar, 0, yesBars - 1) : std::clamp(bar, yesBars, bars - 1);
    };
    return {bars, yesBars, barOf, [=](double value) { return barsTo(value) / bars; },
            endTexts(column, least, most)};
}

double shareOf(const std::pair<double, double>& range, double value) {
    const double share = (value - range.first) / (range.second - range.first);
    return std::isfinite(share) ? std::clamp(share, 0.0, 1.0) : 0.5;
}

std::pair<double, double> rangeAmong(const Column& target, const std::vector<int>& rows) {
    std::pair<double, double> range{INFINITY, -INFINITY};
    for (const int row : rows) {
        range = {std::min(range.first, target.values[row]), std::max(range.second, target.values[row])};
    }
    return range;
}

double meanPlace(const Column& target, const std::vector<int>& rows, const std::pair<double, double>& range) {
    double sum = 0;
    for (const int row : rows) {
        sum += shareOf(range, target.values[row]);
    }
    return rows.empty() ? 0.5 : sum / static_cast<double>(rows.size());
}

std::vector<std::vector<int>> barsByClass(const ShownTree& shown, const Column& column, const BarScale& scale,
                                          const std::vector<int>& rows) {
    std::vector bars(scale.bars, std::vector<int>(shown.tree.classCount));
    for (const int row : rows) {
        if (const int bar = scale.barOf(column.values[row]); bar >= 0) {
            ++bars[bar][static_cast<std::size_t>(shown.sample.target.values[row])];
        }
    }
    return bars;
}

std::vector<Xy> scatterOf(const Column& column, const Column& target, const BarScale& scale,
                          const std::vector<int>& rows, const std::pair<double, double>& range) {
    constexpr std::size_t mostPoints = 150;
    const std::size_t count = std::min(rows.size(), mostPoints);
    std::vector<Xy> points;
    for (std::size_t index = 0; index < count; ++index) {
        const int row = rows[index * rows.size() / count];
        if (const int bar = scale.barOf(column.values[row]); bar >= 0) {
            const double inBar = 0.2 + 0.6 * std::fmod(row * std::numbers::phi, 1);
            points.push_back({scale.placeOf ? scale.placeOf(column.values[row]) : (bar + inBar) / scale.bars,
                              shareOf(range, target.values[row])});
        }
    }
    return points;
}

NodePicture classesOfLeaf(const TreeNode& leaf, int classCount) {
    NodePicture picture{.bars = std::vector(classCount, std::vector<int>(classCount))};
    for (const ClassCount& count : leaf.classCounts) {
        picture.bars[count.level][count.level] = count.rows;
    }
    return picture;
}

NodePicture targetOfLeaf(const ShownTree& shown, const std::vector<int>& rows,
                         const std::pair<double, double>& range) {
    constexpr int bars = 16;
    const Column& target = shown.sample.target;
    const auto text = [&](double end) { return numberText(end, targetDigits(shown.tree, end)); };
    NodePicture picture{.bars = std::vector(bars, std::vector<int>(1)),
                        .means = {meanPlace(target, rows, range)},
                        .ends = {text(range.first), text(range.second)}};
    for (const int row : rows) {
        ++picture.bars[std::min(bars - 1, static_cast<int>(bars * shareOf(range, target.values[row])))][0];
    }
    return picture;
}

bool canBePictured(const ShownTree& shown) {
    constexpr int mostClasses = 8;
    const Column& target = shown.sample.target;
    return shown.tree.classCount <= mostClasses && std::ssize(target.values) == shown.tree.nodes[0].rows &&
           target.isCategory() == (shown.tree.classCount > 0);
}

} // namespace

const std::vector<int>& NodePictures::rowsAt(const ShownTree& shown, int node) {
    if (const auto found = rows_.find(node); found != rows_.end()) {
        return found->second;
    }
    if (node == 0) {
        std::vector<int>& all = rows_[0] = std::vector<int>(shown.tree.nodes[0].rows);
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    const int above = shown.tree.nodes[node].parent;
    const TreeNode& parent = shown.tree.nodes[above];
    std::vector<int>& left = rows_[parent.left];
    std::vector<int>& right = rows_[parent.right];
    for (const int row : rowsAt(shown, above)) {
        (turnAt(parent, shown.sample.features, row).side == Side::Left ? left : right).push_back(row);
    }
    return node == parent.left ? left : right;
}

NodePicture NodePictures::make(const ShownTree& shown, int node) {
    const TreeNode& at = shown.tree.nodes[node];
    const Column& target = shown.sample.target;
    if (!target.isCategory() && !targetRange_) {
        targetRange_ = rangeAmong(target, rowsAt(shown, 0));
    }
    if (!shown.subtree.isSplit(node)) {
        return target.isCategory() ? classesOfLeaf(at, shown.tree.classCount)
                                   : targetOfLeaf(shown, rowsAt(shown, node), *targetRange_);
    }
    const std::vector<int>& rows = rowsAt(shown, node);
    const Column& column = shown.sample.features.columns[at.split.column];
    const BarScale scale =
        column.isCategory() ? scaleOfLevels(at.split, column) : scaleOfNumbers(at.split, column, rows);
    NodePicture picture{.threshold = static_cast<double>(scale.yesBars) / scale.bars,
                        .ends = scale.ends,
                        .levels = scale.levels};
    if (target.isCategory()) {
        picture.bars = barsByClass(shown, column, scale, rows);
    } else {
        const std::pair<double, double> range = rangeAmong(target, rows);
        picture.points = scatterOf(column, target, scale, rows, range);
        picture.means = {meanPlace(target, rowsAt(shown, at.left), range),
                         meanPlace(target, rowsAt(shown, at.right), range)};
    }
    return picture;
}

const NodePicture& NodePictures::of(const ShownTree& shown, int node) {
    const auto [entry, isNew] = pictures_.try_emplace({node, shown.subtree.isSplit(node)});
    if (isNew && canBePictured(shown)) {
        entry->second = make(shown, node);
    }
    return entry->second;
}

} // namespace sentei::labs
