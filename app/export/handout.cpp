#include "app/export/handout.h"

#include "app/export/pdf_text.h"
#include "app/export/slide_picture.h"
#include "app/labs/catalogue.h"
#include "core/data/cancelled.h"
#include "widgets/theme/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QScopeGuard>
#include <QTextLayout>

namespace sentei::app {
namespace {

/// Flows pictures and lines of text down the pages.
class HandoutWriter {
public:
    explicit HandoutWriter(QPdfWriter& pdf) : pdf_(pdf), painter_(&pdf) {}

    void add(const HandoutPage& page) {
        const QFont font = printFont(11);
        QTextLayout notes(QString(page.notes).replace(u'\n', QChar::LineSeparator), font);
        notes.beginLayout();
        for (QTextLine line = notes.createLine(); line.isValid(); line = notes.createLine()) {
            line.setLineWidth(pdf_.width());
        }
        notes.endLayout();

        const double lineHeight = 1.45 * font.pixelSize();
        const double scale = static_cast<double>(pdf_.width()) / page.picture.size.width();
        const double pictureHeight = scale * page.picture.size.height() + lineHeight / 2;
        makeRoomFor(pictureHeight + notes.lineCount() * lineHeight);
        painter_.setTransform(QTransform::fromTranslate(0, top_).scale(scale, scale));
        page.picture.paint(painter_);
        painter_.resetTransform();
        top_ += pictureHeight;
        for (int line = 0; line < notes.lineCount(); ++line) {
            makeRoomFor(lineHeight);
            notes.lineAt(line).draw(&painter_, {0, top_});
            top_ += lineHeight;
        }
        top_ += 1.5 * lineHeight;
    }

private:
    void makeRoomFor(double height) {
        if (top_ > 0 && top_ + height > pdf_.height()) {
            pdf_.newPage();
            top_ = 0;
        }
    }

    QPdfWriter& pdf_;
    QPainter painter_;
    double top_ = 0;
};

} // namespace

std::vector<HandoutPage> handoutPages(const Deck& deck, Readers readers, const std::stop_token& stop) {
    std::vector<HandoutPage> pages;
    labs::Context context;
    context.stop = stop;
    for (const Slide& slide : deck) {
        throwIfStopped(stop);
        const ui::Frame frame =
            slide.isText() ? ui::Frame() : labs::labNamed(slide.scene.lab).compute(slide.scene, context);
        const auto pictureOf = readers == Readers::Students ? studentsPicture : slidePicture;
        Picture picture = pictureOf(slide, withPinnedCurves(frame, slide, context),
                                    QStringLiteral("%1 / %2").arg(pages.size() + 1).arg(deck.size()));
        picture.size = {1000, 620};
        pages.push_back({std::move(picture), readers == Readers::Teacher ? slide.notes.text() : QString()});
    }
    return pages;
}

QByteArray toHandout(const std::vector<HandoutPage>& pages) {
    const auto restoreLook = qScopeGuard([before = ui::look()] { ui::setLook(before); });
    ui::setLook(ui::Look::Light);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setResolution(96);
    pdf.setTitle(pages.front().picture.title);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, QMarginsF(18, 13, 18, 13),
                       QPageLayout::Millimeter});
    {
        HandoutWriter writer(pdf);
        for (const HandoutPage& page : pages) {
            writer.add(page);
        }
    }
    return withCopyableText(bytes.data());
}

} // namespace sentei::app
