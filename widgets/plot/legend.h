#pragma once

#include "widgets/model/plot.h"
#include "widgets/plot/colour_bar.h"

#include <QFont>
#include <QRectF>

#include <optional>

class QPainter;

namespace sentei::ui {

/// The named marks of a plot, beside its title where they fit and otherwise in rows under it.
class Legend {
public:
    Legend() = default;
    /// `titleRow` is the title's row, of which the title takes `titleWidth`.
    Legend(const Plot& plot, const QFont& font, const QRectF& titleRow, double titleWidth);

    double bottom() const { return bottom_; }
    Link linkAt(QPointF pixel) const;
    void paint(QPainter& painter) const;

private:
    struct Entry {
        QString name;
        Style style;
        bool line = false;
        bool area = false;
        std::optional<Dots::Form> marker;
        Link link;
        std::optional<ColourBar> bar;
        QRectF box;
    };

    void add(const Entry& entry);
    void place(const QRectF& titleRow, double titleWidth);
    double swatchWidth(const Entry& entry) const;

    std::vector<Entry> entries_;
    QFont font_;
    double bottom_ = 0;
};

} // namespace sentei::ui
