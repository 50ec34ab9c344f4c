#include "tests/random/painted_text.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPicture>
#include <QWidget>

namespace sentei::test {
namespace {

/// Keeps the text, and draws nothing.
class TextEngine : public QPaintEngine {
public:
    TextEngine() : QPaintEngine(AllFeatures) {}

    QStringList texts;

    void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override { texts << item.text(); }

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

} // namespace

QStringList paintedText(QWidget& widget) {
    TextDevice device;
    device.setBoundingRect(widget.rect());
    QPainter painter(&device);
    widget.render(&painter);
    return device.engine.texts;
}

} // namespace sentei::test
