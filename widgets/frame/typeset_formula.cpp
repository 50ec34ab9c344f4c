#include "widgets/frame/typeset_formula.h"

#include "widgets/theme/theme.h"

#include <QFile>
#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace sentei::ui {

TypesetFormula::TypesetFormula(const QString& id) : renderer_(std::make_unique<QSvgRenderer>()) {
    QFile file(":/formulas/" + id + ".svg");
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning("There is no formula named %s", qPrintable(id));
        return;
    }
    const QString svg = QString::fromUtf8(file.readAll()).replace("currentColor", theme().ink.name());
    renderer_->load(svg.toUtf8());
    static const QRegularExpression termId(QStringLiteral(" id=\"([^\"]+)"));
    for (const QRegularExpressionMatch& match : termId.globalMatch(svg)) {
        termIds_ << match.captured(1);
    }
}

TypesetFormula::~TypesetFormula() = default;

QSizeF TypesetFormula::size(double em) const {
    constexpr double unitsPerEm = 1000;
    return renderer_->viewBoxF().size() * em / unitsPerEm;
}

void TypesetFormula::paint(QPainter& painter, const QRectF& box) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        renderer_->render(&painter, box);
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    const QSize pixels = (box.size() * ratio).toSize();
    if (pixels.isEmpty()) {
        return;
    }
    if (rendered_.size() != pixels) {
        rendered_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        rendered_.fill(Qt::transparent);
        QPainter imagePainter(&rendered_);
        renderer_->render(&imagePainter);
    }
    rendered_.setDevicePixelRatio(ratio);
    painter.drawImage(box.topLeft().toPoint(), rendered_);
}

std::vector<std::pair<QString, QRectF>> TypesetFormula::terms(const QRectF& box) const {
    const QRectF view = renderer_->viewBoxF();
    const double scale = box.width() / view.width();
    std::vector<std::pair<QString, QRectF>> places;
    for (const QString& id : termIds_) {
        const QRectF bounds = renderer_->transformForElement(id).mapRect(renderer_->boundsOnElement(id));
        places.emplace_back(
            id, QRectF(box.topLeft() + (bounds.topLeft() - view.topLeft()) * scale, bounds.size() * scale));
    }
    return places;
}

} // namespace sentei::ui
