#pragma once

#include "widgets/model/frame.h"
#include "widgets/model/slide_dress.h"

#include <QSize>

class QImage;
class QPainter;

namespace sentei::app {

/// A whole lab under its headline, or one figure of it alone.
struct Picture {
    ui::Frame frame;
    QString title;
    QString question;
    /// Empty for the whole lab.
    QString figure;
    QSize size{1600, 900};
    ui::SlideDress dress;
    /// In pixels. Without one, the type follows the size.
    std::optional<int> typeSize;

    /// The figure asked for. Throws `UserError`, which lists the right ids, if there is none.
    const ui::Figure& chosenFigure() const;
    /// With its top left corner at the painter's origin.
    void paint(QPainter& painter) const;
};

QImage toImage(const Picture& picture);
QByteArray toPng(const Picture& picture);
QByteArray toSvg(const Picture& picture);
QByteArray toPdf(const Picture& picture);

} // namespace sentei::app
