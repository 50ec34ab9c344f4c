#pragma once

#include <QRectF>
#include <QStringList>

#include <vector>

class QWidget;

namespace sentei::test {

/// A stretch of text in one font. Its boxes are in the pixels of the widget that was asked about.
struct PaintedRun {
    QString text;
    const QWidget* painter = nullptr;
    /// Around what its glyphs cover.
    QRectF ink;
    /// What its painter and its widget let through.
    QRectF clip;
    double pixelSize = 0;
};

/// Every run of text that the widget and its children paint.
std::vector<PaintedRun> paintedRuns(QWidget& widget);
QStringList paintedText(QWidget& widget);

} // namespace sentei::test
