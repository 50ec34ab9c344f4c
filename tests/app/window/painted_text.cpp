#include "tests/app/window/painted_text.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPicture>
#include <QWidget>

#include <algorithm>
#include <cmath>

namespace sentei::test {
namespace {

/// Keeps the text, and draws nothing.
class TextEngine : public QPaintEngine {
public:
    TextEngine() : QPaintEngine(AllFeatures) {}

    std::vector<PaintedRun> runs;

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        const QTransform toWidget = state->transform();
        QRectF ink = QFontMetricsF(item.font()).tightBoundingRect(item.text());
        ink.setRight(std::min(ink.right(), item.width()));
        runs.push_back(
            {.text = item.text(),
             .ink = toWidget.mapRect(ink.translated(at)),
             .clip = painter()->hasClipping() ? toWidget.mapRect(painter()->clipBoundingRect())
                                              : QRectF(-1e6, -1e6, 2e6, 2e6),
             .pixelSize = QFontInfo(item.font()).pixelSize() * std::sqrt(std::abs(toWidget.determinant()))});
    }

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawImage(const QRectF& /*to*/, const QImage& /*image*/, const QRectF& /*from*/,
                   Qt::ImageConversionFlags /*flags*/) override {}
};

/// A picture only for its size and resolution.
class TextDevice : public QPicture {
public:
    mutable TextEngine engine;

    int devType() const override { return QInternal::UnknownDevice; }
    QPaintEngine* paintEngine() const override { return &engine; }
};

std::vector<PaintedRun> ownRuns(QWidget& widget) {
    TextDevice device;
    device.setBoundingRect(widget.rect());
    QPainter painter(&device);
    widget.render(&painter, {}, {}, {});
    return device.engine.runs;
}

} // namespace

std::vector<PaintedRun> paintedRuns(QWidget& widget) {
    std::vector<PaintedRun> runs;
    QList<QWidget*> parts = widget.findChildren<QWidget*>();
    parts.prepend(&widget);
    for (QWidget* part : parts) {
        if (part->window() != widget.window() || !part->isVisibleTo(&widget) || part->size().isEmpty()) {
            continue;
        }
        const QPoint offset = part->mapTo(&widget, QPoint());
        for (PaintedRun run : ownRuns(*part)) {
            run.painter = part;
            run.ink.translate(offset);
            run.clip = (run.clip & part->rect()).translated(offset);
            runs.push_back(run);
        }
    }
    return runs;
}

QStringList paintedText(QWidget& widget) {
    QStringList texts;
    for (const PaintedRun& run : paintedRuns(widget)) {
        texts << run.text;
    }
    return texts;
}

} // namespace sentei::test
