#include "widgets/tree/tidy_layout.h"

#include <algorithm>

namespace sentei::ui {
namespace {

struct Extent {
    double left;
    double right;
};

/// A subtree's extent at each of its levels, from its root's centre.
using Contour = std::vector<Extent>;

double leastSeparation(const Contour& left, const Contour& right) {
    double separation = 0;
    for (std::size_t level = 0; level < std::min(left.size(), right.size()); ++level) {
        separation = std::max(separation, left[level].right - right[level].left);
    }
    return separation;
}

void appendSideBySide(const Contour& left, const Contour& right, double half, Contour& joined) {
    for (std::size_t level = 0; level < std::max(left.size(), right.size()); ++level) {
        joined.push_back({level < left.size() ? left[level].left - half : right[level].left + half,
                          level < right.size() ? right[level].right + half : left[level].right - half});
    }
}

} // namespace

std::vector<double> tidyCentres(const std::vector<TidyNode>& nodes) {
    std::vector<Contour> contours(nodes.size());
    std::vector<double> halfSpread(nodes.size());
    for (auto index = std::ssize(nodes) - 1; index >= 0; --index) {
        const TidyNode& node = nodes[index];
        contours[index] = {{-node.width / 2, node.width / 2}};
        if (node.left >= 0) {
            const Contour left = std::move(contours[node.left]);
            const Contour right = std::move(contours[node.right]);
            halfSpread[index] = leastSeparation(left, right) / 2;
            appendSideBySide(left, right, halfSpread[index], contours[index]);
        }
    }

    std::vector<double> centres(nodes.size());
    if (!nodes.empty()) {
        centres[0] = -std::ranges::min(contours[0], {}, &Extent::left).left;
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (nodes[index].left >= 0) {
            centres[nodes[index].left] = centres[index] - halfSpread[index];
            centres[nodes[index].right] = centres[index] + halfSpread[index];
        }
    }
    return centres;
}

} // namespace sentei::ui
