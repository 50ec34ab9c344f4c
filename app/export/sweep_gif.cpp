#include "app/export/sweep_gif.h"

#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/export/slide_picture.h"

#include <QHash>
#include <QImage>

#include <cgif.h>

#include <memory>
#include <span>

namespace sentei::app {
namespace {

/// The commonest colours, so that the flat ones stay exact and only the edges of shapes are rounded.
QList<QRgb> commonestColours(const QImage& image) {
    constexpr qsizetype mostColours = 255; // The last is kept for pixels that do not change.
    QHash<QRgb, int> counts;
    for (const QRgb pixel :
         std::span(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4)) {
        ++counts[pixel];
    }
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, {},
                      [&counts](QRgb colour) { return std::pair(-counts.value(colour), colour); });
    return colours.mid(0, mostColours);
}

class GifWriter {
public:
    explicit GifWriter(QSize size) {
        CGIF_Config config{.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                           .width = static_cast<std::uint16_t>(size.width()),
                           .height = static_cast<std::uint16_t>(size.height()),
                           .pWriteFn =
                               [](void* bytes, const std::uint8_t* more, std::size_t count) {
                                   static_cast<QByteArray*>(bytes)->append(
                                       QByteArrayView(more, static_cast<qsizetype>(count)));
                                   return 0;
                               },
                           .pContext = &bytes_};
        gif_.reset(cgif_newgif(&config));
    }

    void add(const QImage& image, int hundredths) {
        const QList<QRgb> colours = commonestColours(image);
        std::vector<std::uint8_t> palette;
        for (const QRgb colour : colours) {
            for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)}) {
                palette.push_back(static_cast<std::uint8_t>(channel));
            }
        }
        const QImage indexed = image.convertToFormat(QImage::Format_Indexed8, colours);
        std::vector<std::uint8_t> pixels;
        for (int line = 0; line < indexed.height(); ++line) {
            pixels.insert(pixels.end(), indexed.constScanLine(line),
                          indexed.constScanLine(line) + indexed.width());
        }
        CGIF_FrameConfig frame{.pLocalPalette = palette.data(),
                               .pImageData = pixels.data(),
                               .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
                               .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                               .delay = static_cast<std::uint16_t>(hundredths),
                               .numLocalPaletteEntries = static_cast<std::uint16_t>(colours.size())};
        require(gif_ && cgif_addframe(gif_.get(), &frame) == CGIF_OK);
    }

    QByteArray finish() {
        require(cgif_close(gif_.release()) == CGIF_OK);
        return bytes_;
    }

private:
    static void require(bool succeeded) {
        if (!succeeded) {
            throw std::runtime_error("the GIF could not be encoded");
        }
    }

    QByteArray bytes_;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif_{nullptr, cgif_close};
};

} // namespace

bool isGifPath(const QString& path) {
    return path.endsWith(u".gif", Qt::CaseInsensitive);
}

QByteArray sweepGif(const Slide& slide, const QString& control, const QString& figure, QSize size,
                    ExportJob& job) {
    constexpr int longestSide = 2000;
    constexpr int wholeSweep = 600;
    constexpr int restAtEnd = 120;
    if (std::max(size.width(), size.height()) > longestSide) {
        throw UserError(App::tr("A GIF can be at most %1 pixels wide and high.").arg(longestSide));
    }
    if (slide.isText()) {
        throw UserError(App::tr("A slide of text has no control to move through."));
    }
    const ui::Frame opening = job.frameOf(slide.scene);
    const QStringList controls =
        control.isEmpty() ? liveControlsOf(slide, opening).mid(0, 1) : QStringList(control);
    if (controls.isEmpty()) {
        throw UserError(App::tr("A GIF needs a slider or a choice to move through. Name one with --live."));
    }
    const LiveGrid grid = liveGrid(slide.scene, opening, {controls});
    const LiveControl& moved = grid.controls.front();
    const ui::Frame pinned = slide.pinned ? job.frameOf(*slide.pinned) : ui::Frame();
    GifWriter gif(size);
    for (int index = 0; index < grid.size(); ++index) {
        job.progress(static_cast<double>(index) / grid.size());
        const QString value = moved.label + ": " + moved.positions[index].label;
        Picture picture =
            slidePicture(slide, ui::withGhosts(job.frameOf(grid.sceneAt(index)), pinned), value);
        picture.size = size;
        picture.figure = figure;
        if (!figure.isEmpty()) {
            picture.frame.source = QStringList{picture.frame.source, value}.join(u"   ").trimmed();
        }
        const bool isEnd = index == 0 || index + 1 == grid.size();
        gif.add(toImage(picture), isEnd ? restAtEnd : std::clamp(wholeSweep / grid.size(), 4, restAtEnd));
    }
    return gif.finish();
}

} // namespace sentei::app
