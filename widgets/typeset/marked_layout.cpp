#include "widgets/typeset/marked_layout.h"

#include "widgets/model/marked_text.h"
#include "widgets/typeset/maths_layout.h"

#include <QFontInfo>
#include <QFontMetricsF>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace sentei::ui {
namespace {

QFont codeFontFor(QFont font, double em) {
    font.setFamilies({"DejaVu Sans Mono", "Menlo", "Consolas", "Noto Sans Mono CJK JP", "monospace"});
    font.setStyleHint(QFont::Monospace);
    font.setWeight(QFont::Normal);
    font.setPixelSize(std::max(1, static_cast<int>(std::lround(0.92 * em))));
    return font;
}

double lineHeightFor(const QString& text) {
    const bool isJapanese = std::ranges::any_of(text, [](QChar letter) {
        return letter.script() == QChar::Script_Han || letter.script() == QChar::Script_Hiragana;
    });
    return isJapanese ? 1.45 : 1.3;
}

/// The runs as the rules of line breaking should see them: a formula is like one letter.
QString outlineOfRuns(const std::vector<TextRun>& runs) {
    QString outline;
    for (const TextRun& run : runs) {
        const bool isText = run.kind == TextRun::Kind::Words || run.kind == TextRun::Kind::Code;
        outline += isText ? run.text : QStringLiteral("x");
    }
    return outline;
}

/// Of words in which Qt sees no break. Qt 6.4 misses the end of a line after a number and a full stop.
qsizetype lengthOfPiece(QStringView words) {
    constexpr qsizetype longest = 24;
    if (words.size() > longest) {
        words.truncate(words[longest].isLowSurrogate() ? longest + 1 : longest);
    }
    return words.contains(u'\n') ? words.indexOf(u'\n') + 1 : words.size();
}

} // namespace

MarkedLayout::MarkedLayout(const QString& marked, const QFont& font, double lineHeight)
    : em_(font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize()),
      lineHeight_(em_ * (lineHeight > 0 ? lineHeight : lineHeightFor(marked))) {
    const QFont codeFont = codeFontFor(font, em_);
    const std::vector<TextRun> runs = runsOf(QString(marked).remove(u'\r').replace(u'\t', u' '));
    const QString outline = outlineOfRuns(runs);
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, outline);
    qsizetype place = 0;
    bool isCut = false;
    const auto mayBreak = [&] {
        breaks.setPosition(place);
        return std::exchange(isCut, false) || breaks.isAtBoundary();
    };
    for (const TextRun& run : runs) {
        if (run.kind == TextRun::Kind::Maths || run.kind == TextRun::Kind::Listing) {
            const bool mayStartLine = mayBreak();
            run.kind == TextRun::Kind::Maths ? addMaths(run.text, mayStartLine)
                                             : addListing(run.text, codeFont);
            ++place;
            continue;
        }
        for (const qsizetype end = place + run.text.size(); place < end;) {
            const bool mayStartLine = mayBreak();
            const qsizetype boundary = std::min(end, breaks.toNextBoundary());
            const qsizetype next =
                place + lengthOfPiece(QStringView(outline).sliced(place, boundary - place));
            isCut = next < boundary || outline[next - 1] == u'\n';
            addWords(outline.mid(place, next - place), run.kind == TextRun::Kind::Code ? codeFont : font,
                     mayStartLine);
            place = next;
        }
    }
}

void MarkedLayout::addWords(const QString& words, const QFont& font, bool mayStartLine) {
    const QString text = QString(words).remove(u'\n');
    const bool endsLine = text != words;
    if (text.isEmpty() && !mayStartLine && !pieces_.empty()) {
        pieces_.back().endsLine = true;
        return;
    }
    const QFontMetricsF metrics(font);
    const double space = text.endsWith(u' ') ? metrics.horizontalAdvance(u' ') : 0;
    pieces_.push_back({{.width = metrics.horizontalAdvance(text) - space, .letters = {{{}, text, font}}},
                       space,
                       true,
                       mayStartLine,
                       endsLine});
}

void MarkedLayout::addMaths(const QString& source, bool mayStartLine) {
    const std::vector<TypeBox> boxes = typesetMaths(source, em_);
    // A short formula stays whole, and neither "λ =" nor "2" is left alone on a line.
    const double longestWhole = 10 * em_;
    const double shortestEnd = 2.6 * em_;
    const double whole =
        std::transform_reduce(boxes.begin(), boxes.end(), 0.0, std::plus(), std::mem_fn(&TypeBox::width));
    double before = 0;
    for (const TypeBox& box : boxes) {
        const bool mayBreak = whole > longestWhole && std::min(before, whole - before) > shortestEnd;
        pieces_.push_back({.box = box, .mayStartLine = &box == &boxes.front() ? mayStartLine : mayBreak});
        before += box.width;
    }
}

void MarkedLayout::addListing(const QString& lines, const QFont& font) {
    const QFontMetricsF metrics(font);
    const double indent = 0.7 * em_;
    const double step = std::round(1.25 * em_);
    TypeBox box;
    double baseline = 0;
    for (const QString& text : lines.split(u'\n')) {
        box.place({metrics.horizontalAdvance(text), 1.2 * em_, 0.6 * em_, {{{}, text, font}}},
                  {indent, baseline});
        baseline += step;
    }
    QPainterPath margin;
    margin.addRect(0, -0.9 * em_, 0.04 * em_, baseline);
    box.draw(margin);
    if (!pieces_.empty()) {
        pieces_.back().endsLine = true;
    }
    pieces_.push_back({.box = box, .endsLine = true});
}

std::size_t MarkedLayout::endOfLine(std::size_t first, double width) const {
    std::size_t lastBreak = first;
    double used = 0;
    for (std::size_t index = first; index < pieces_.size(); ++index) {
        const Piece& piece = pieces_[index];
        lastBreak = piece.mayStartLine ? index : lastBreak;
        if (used + piece.box.width > width && lastBreak > first) {
            return lastBreak;
        }
        if (piece.endsLine) {
            return index + 1;
        }
        used += piece.box.width + piece.space;
    }
    return pieces_.size();
}

TypeBox MarkedLayout::line(std::size_t first, std::size_t end) const {
    TypeBox box;
    double left = 0;
    for (std::size_t index = first; index < end; ++index) {
        const Piece& piece = pieces_[index];
        // Words are drawn together, so that they can be found in a PDF.
        if (index > first && piece.isWords && pieces_[index - 1].isWords &&
            box.letters.back().font == piece.box.letters.front().font) {
            TypeBox::Letters& words = box.letters.back();
            words.text += piece.box.letters.front().text;
            box.width = left + piece.box.width;
        } else {
            box.place(piece.box, {left, 0});
        }
        left += piece.box.width + piece.space;
    }
    return box;
}

TypeBox MarkedLayout::set(double width) const {
    const double above = lineHeight_ / 2 + 0.36 * em_;
    const double clearance = 0.2 * em_;
    TypeBox text;
    for (std::size_t first = 0; first < pieces_.size();) {
        const std::size_t end = endOfLine(first, width);
        TypeBox box = line(first, end);
        if (box.width > width) {
            box = box.scaled(std::max(width, 1.0) / box.width);
        }
        const double ascent = std::round(std::max(above, box.ascent + clearance));
        const double baseline = first == 0 ? 0 : text.descent + ascent;
        text.ascent = first == 0 ? ascent : text.ascent;
        text.place(box, {0, baseline});
        text.descent = baseline + std::round(std::max(lineHeight_ - above, box.descent + clearance));
        first = end;
    }
    return text;
}

} // namespace sentei::ui
