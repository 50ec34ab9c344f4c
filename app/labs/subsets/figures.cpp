#include "app/labs/subsets/figures.h"

#include "app/labs/common/marks.h"

#include <algorithm>

namespace sentei::labs::subsets_lab {
namespace {

/// Each dot lights its column's others.
Dots memberDots(const SubsetData& data, std::span<const Subset> subsets) {
    Dots dots;
    for (const Subset& subset : subsets) {
        for (const int column : subset.columns) {
            dots.points.push_back({static_cast<double>(subset.columns.size()), heightOfColumn(data, column)});
            dots.links.push_back(linkOfColumn(column));
        }
    }
    return dots;
}

Emphasis emphasisOfMembers(const SubsetData& data) {
    return data.columnCount() > 14 ? Emphasis::Light : Emphasis::Normal;
}

} // namespace

Plot plotAgainstSize(const Study& study, int size, const Axis& y) {
    return {.x = {tr("k, columns in the subset"), -0.5, study.largestSize() + 0.5, Axis::Scale::Whole},
            .y = y,
            .guides = {presentValue(size)},
            .picker = {sizeKey.id}};
}

Curve curveBySize(Role role, const QString& name, std::span<const double> values) {
    return {.style = {role},
            .name = name,
            .points = zipped(sizesUpTo(static_cast<int>(values.size()) - 1), values),
            .marked = true};
}

Plot rssPlot(const Study& study, int size) {
    const std::vector<double> rss = rssOfEach(study.search->bySize);
    Plot plot = plotAgainstSize(study, size, Extent().add(rss).axis("RSS"));
    plot.curves.push_back(curveBySize(Role::Fit, bestName(), rss));
    return plot;
}

Axis axisOfColumns(const SubsetData& data) {
    constexpr int longestName = 16;
    Axis axis{.from = data.columnCount() - 0.5, .to = -0.5};
    for (const int column : data.problem.varyingColumns()) {
        const QString name = data.nameOf(column);
        // A level's name comes last, so both ends tell columns apart.
        axis.ticks.push_back({heightOfColumn(data, column),
                              name.size() <= longestName ? name : name.left(8) + u'…' + name.right(7)});
    }
    return axis;
}

double heightOfColumn(const SubsetData& data, int column) {
    const std::vector<int>& varying = data.problem.varyingColumns();
    return static_cast<double>(std::ranges::lower_bound(varying, column) - varying.begin());
}

Plot membersPlot(const Study& study, int size, const QString& name) {
    Plot plot = plotAgainstSize(study, size, axisOfColumns(study.data));
    if (study.data->isGenerated) {
        plot.regions.push_back(
            {.style = {Role::Truth, Emphasis::Faint},
             .name = name.isEmpty() ? tr("true columns") : QString(),
             .outline = rectangle({plot.x.from, -0.5}, {plot.x.to, trueSubsetSize - 0.5})});
    }
    // Names that crowd the axis are left out, so each row tells its own.
    for (const int column : study.data->problem.varyingColumns()) {
        const double height = heightOfColumn(study.data, column);
        plot.curves.push_back({.style = {Role::Neutral, Emphasis::Faint},
                               .points = {{plot.x.from, height}, {plot.x.to, height}},
                               .link = linkOfColumn(column),
                               .tip = study.data->nameOf(column)});
    }
    Dots dots = memberDots(study.data, study.search->bySize);
    dots.style = {Role::Fit, emphasisOfMembers(study.data)};
    dots.name = name;
    plot.dots.push_back(dots);
    return plot;
}

void addRivalMembers(Plot& plot, const SubsetData& data, std::span<const Subset> subsets,
                     const QString& name) {
    Dots dots = memberDots(data, subsets);
    dots.style = {Role::Rival, emphasisOfMembers(data)};
    dots.name = name;
    dots.form = Dots::Form::Ring;
    plot.dots.push_back(dots);
}

QString bestName() {
    return tr("best subset");
}

} // namespace sentei::labs::subsets_lab
