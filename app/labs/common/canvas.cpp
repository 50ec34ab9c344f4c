#include "app/labs/common/canvas.h"

namespace sentei::labs {

std::optional<ui::Canvas> canvasOf(const Sample& sample, std::array<int, 2> columns) {
    const auto [across, up] = columns;
    const Column& x = sample.features.columns[across];
    const Column& y = up < 0 ? sample.target : sample.features.columns[up];
    if (x.isCategory() || (up >= 0 && y.isCategory())) {
        return std::nullopt;
    }
    return ui::Canvas{QString::fromStdString(x.name), QString::fromStdString(y.name)};
}

Plot paintablePartition(const ShownTree& shown, const PartitionView& view) {
    Plot plot = partitionPlot(shown, view);
    plot.canvas = canvasOf(shown.sample, view.columns);
    return plot;
}

QString drawingTip() {
    return tr("Where “Draw” is offered, on a plot of numeric features, it lets you paint your own points.");
}

} // namespace sentei::labs
