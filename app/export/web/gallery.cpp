#include "app/export/web/gallery.h"

#include "app/export/picture.h"
#include "app/export/web/svg_pieces.h"
#include "widgets/model/overloaded.h"
#include "widgets/model/printable.h"
#include "widgets/theme/theme.h"

#include <QFile>
#include <QJsonDocument>
#include <QScopeGuard>

namespace sentei::web {
namespace {

constexpr int typeSize = 14;
/// What the figures share on a wide screen, where they are placed as in the window. page.css has its shape
/// too.
constexpr QSizeF wideBoard(880, 520);

QSize wideSizeOf(const ui::Figure& figure) {
    constexpr QSizeF gap(8, 4);
    return (QSizeF(wideBoard.width() * figure.area.width(), wideBoard.height() * figure.area.height()) - gap)
        .toSize();
}

QSize phoneSizeOf(const ui::Figure& figure) {
    constexpr int width = 400;
    return std::visit(
        ui::Overloaded{[](const ui::Plot&) { return QSize(width, 320); },
                       [](const ui::TreeDiagram&) { return QSize(width, 440); },
                       // A grid cannot be laid out narrower, so it scrolls.
                       [&](const ui::Grid&) { return wideSizeOf(figure).expandedTo({width, 0}); }},
        figure.content);
}

bool titleFits(const QString& title, int width) {
    QFont font;
    font.setPixelSize(typeSize);
    return QFontMetrics(ui::scaledFont(font, 1, QFont::DemiBold)).horizontalAdvance(title) < width - typeSize;
}

} // namespace

int Gallery::Store::add(const QJsonValue& value) {
    const QByteArray key = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    if (!places.contains(key)) {
        places.insert(key, static_cast<int>(values.size()));
        values << value;
    }
    return places.value(key);
}

int Gallery::addDrawing(const ui::Figure& figure, QSize size) {
    const auto restoreLook = qScopeGuard([before = ui::look()] { ui::setLook(before); });
    ui::setLook(ui::Look::Light);
    const app::Picture picture{
        .frame = {.figures = {figure}}, .figure = figure.id, .size = size, .typeSize = typeSize};
    QJsonArray pieces;
    for (const QString& piece : svgPieces(app::toSvg(picture))) {
        pieces << pieces_.add(piece);
    }
    return drawings_.add(QJsonObject{{"width", size.width()}, {"height", size.height()}, {"pieces", pieces}});
}

int Gallery::addFigure(const ui::Figure& figure) {
    if (const auto latest = latest_.find(figure.id);
        latest != latest_.end() && latest->second.first == figure) {
        return latest->second.second;
    }
    // On a phone, the page sets a long title itself, so that it can wrap.
    const bool hasCaption = !titleFits(figure.title, phoneSizeOf(figure).width());
    ui::Figure onPhone = figure;
    onPhone.title = hasCaption ? QString() : figure.title;
    const QRectF& area = figure.area;
    const int place =
        figures_.add(QJsonObject{{"title", ui::printable(figure.title)},
                                 {"hasCaption", hasCaption},
                                 {"area", QJsonArray{area.x(), area.y(), area.width(), area.height()}},
                                 {"narrow", addDrawing(onPhone, phoneSizeOf(figure))},
                                 {"wide", addDrawing(figure, wideSizeOf(figure))}});
    latest_[figure.id] = {figure, place};
    return place;
}

int Gallery::addFormula(const QString& id) {
    QFile file(":/formulas/" + id + ".svg");
    return formulas_.add(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString());
}

QJsonObject Gallery::toJson() const {
    return {{"pieces", pieces_.values},
            {"drawings", drawings_.values},
            {"figures", figures_.values},
            {"formulas", formulas_.values}};
}

} // namespace sentei::web
