#pragma once

#include "widgets/model/plot.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace sentei::ui {

/// A plot's scale of amounts, or of a class's share, as one entry of its legend: a title, and a bar between
/// the numbers at its ends.
class ColourBar {
public:
    /// The plot must have a `heatKey`. The title gives way where the whole would be wider than `room`.
    ColourBar(const Plot& plot, const QFont& font, double room);

    double width() const;
    /// In the painter's font and pen.
    void paint(QPainter& painter, const QRectF& box) const;

private:
    QFont font_;
    bool isOfShares_;
    QString before_;
    QString after_;
    double barWidth_;
};

} // namespace sentei::ui
