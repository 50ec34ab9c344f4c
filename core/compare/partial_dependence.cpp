#include "core/compare/partial_dependence.h"

#include "core/data/moments.h"

#include <algorithm>
#include <cmath>

namespace sentei {

std::vector<double> partialDependence(const std::function<std::vector<double>(const Table&)>& response,
                                      Table rows, int feature, std::span<const double> values) {
    std::vector<double> means;
    means.reserve(values.size());
    for (const double value : values) {
        std::ranges::fill(rows.columns.at(feature).values, value);
        means.push_back(mean(response(rows)));
    }
    return means;
}

std::vector<double> dependenceGrid(const Column& column, int most) {
    std::vector<double> sorted = column.values;
    std::erase_if(sorted, isGap);
    std::ranges::sort(sorted);
    std::vector<double> grid = sorted;
    grid.erase(std::ranges::unique(grid).begin(), grid.end());
    if (std::ssize(grid) <= most) {
        return grid;
    }
    if (column.isCategory()) {
        std::ranges::stable_sort(grid, std::greater(), [&](double level) {
            return std::ranges::equal_range(sorted, level).size();
        });
        grid.resize(most);
        std::ranges::sort(grid);
        return grid;
    }
    std::size_t tail = sorted.size() / 100;
    if (sorted[tail] == sorted[sorted.size() - 1 - tail]) {
        tail = 0;
    }
    grid.resize(most);
    for (int step = 0; step < most; ++step) {
        grid[step] =
            std::lerp(sorted[tail], sorted[sorted.size() - 1 - tail], step / std::max(most - 1.0, 1.0));
    }
    return grid;
}

} // namespace sentei
