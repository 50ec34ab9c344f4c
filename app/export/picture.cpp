#include "app/export/picture.h"

#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/export/pdf_text.h"
#include "widgets/frame/frame_view.h"
#include "widgets/model/printable.h"
#include "widgets/theme/theme.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QScreen>
#include <QSvgGenerator>
#include <QToolButton>

namespace sentei::app {
namespace {

void paintView(QWidget& view, const Picture& picture, double typeScale, QPainter& painter) {
    view.setAttribute(Qt::WA_DontShowOnScreen);
    view.setStyleSheet(
        ui::windowStyleSheet(picture.typeSize.value_or(ui::emForWindow(typeScale * picture.size))));
    view.setFixedSize(picture.size);
    view.show();
    for (QToolButton* button : view.findChildren<QToolButton*>()) {
        button->hide();
    }
    view.render(&painter);
}

void paintOn(QPaintDevice& device, const Picture& picture) {
    QPainter painter(&device);
    picture.paint(painter);
}

/// Text is laid out for the screen, so it keeps its size only at the screen's resolution.
int screenResolution() {
    return qRound(QGuiApplication::primaryScreen()->logicalDotsPerInch());
}

} // namespace

const ui::Figure& Picture::chosenFigure() const {
    QStringList ids;
    for (const ui::Figure& each : frame.figures) {
        if (each.id == figure) {
            return each;
        }
        ids << each.id;
    }
    throw UserError(App::tr("Choose one of the figures: %1.").arg(ids.join(u", ")));
}

void Picture::paint(QPainter& painter) const {
    if (figure.isEmpty()) {
        ui::FrameView view;
        view.setTitle(ui::printable(title), question);
        view.setFrame(frame);
        view.setDress(dress);
        paintView(view, *this, 1.2, painter); // The room of a window a fifth larger, which has panels.
        return;
    }
    ui::Figure alone = chosenFigure();
    alone.area = {0, 0, 1, 1};
    ui::FigureBoard board;
    board.setSource(frame.source);
    board.setFigures({alone});
    paintView(board, *this, 1.8, painter);
}

QImage toImage(const Picture& picture) {
    QImage image(picture.size, QImage::Format_RGB32);
    paintOn(image, picture);
    return image;
}

QByteArray toPng(const Picture& picture) {
    QBuffer bytes;
    toImage(picture).save(&bytes, "PNG");
    return bytes.data();
}

QByteArray toSvg(const Picture& picture) {
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setResolution(screenResolution());
    svg.setSize(picture.size);
    svg.setViewBox(QRect({}, picture.size));
    // Qt 6.4 writes these two unescaped, so they hold nothing of the user's.
    svg.setTitle(QStringLiteral("Sentei"));
    svg.setDescription({});
    paintOn(svg, picture);
    // Qt writes control characters as they are, and one anywhere makes the whole file invalid.
    QStringList lines = QString::fromUtf8(bytes.data()).split(u'\n');
    for (QString& line : lines) {
        line = ui::printable(line);
    }
    return lines.join(u'\n').toUtf8();
}

QByteArray toPdf(const Picture& picture) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setResolution(screenResolution());
    pdf.setTitle(picture.title);
    pdf.setPageSize(
        QPageSize(QSizeF(picture.size) / pdf.resolution(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOn(pdf, picture);
    return withCopyableText(bytes.data());
}

} // namespace sentei::app
