#include "app/drills/worksheets/page_flow.h"

#include "app/drills/worksheets/question_html.h"
#include "app/export/pdf_text.h"
#include "widgets/theme/theme.h"
#include "widgets/typeset/marked_layout.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QScopeGuard>
#include <QTextDocument>

#include <algorithm>

namespace sentei::app {
namespace {

using ui::TypeBox;

constexpr double footerHeight = 30;

/// One block for each page.
std::vector<PrintBlock> pagesOf(const PrintSection& section, double pageHeight) {
    constexpr double groupGap = 16;
    std::vector<PrintBlock> pages;
    std::vector<PrintBlock> page;
    double top = 0;
    const auto makeRoomFor = [&](double height) {
        if (top > 0 && top + height > pageHeight) {
            pages.push_back(stacked(std::exchange(page, {})));
            top = 0;
        }
    };
    for (const std::vector<PrintBlock>& group : section.groups) {
        if (const double height = stacked(group).height; height <= pageHeight) {
            makeRoomFor(height);
        }
        for (const PrintBlock& block : group) {
            makeRoomFor(block.height);
            page.push_back(block);
            top += block.height;
        }
        page.push_back({groupGap});
        top += groupGap;
    }
    pages.push_back(stacked(page));
    return pages;
}

void paintAt(QPainter& painter, const PrintBlock& block, QPointF corner) {
    if (block.paint) {
        painter.save();
        painter.translate(corner);
        block.paint(painter);
        painter.restore();
    }
}

TypeBox setForPrint(const QString& marked, double width, PrintStyle style) {
    const bool isQuiet = style == PrintStyle::Quiet;
    QFont font = printFont(isQuiet ? 11 : 13);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setBold(style == PrintStyle::Bold);
    return ui::MarkedLayout(marked, font, 1.54).set(width);
}

} // namespace

PrintBlock markedBlock(const QString& marked, double width, PrintStyle style) {
    const auto box = std::make_shared<ui::TypeBox>(setForPrint(marked, width, style));
    const QColor ink = style == PrintStyle::Quiet ? QColor(0x55, 0x55, 0x55) : QColor(Qt::black);
    return {box->height(), [box, ink](QPainter& painter) { box->paint(painter, ink); }, box->ascent};
}

double markedWidth(const QString& marked) {
    return setForPrint(marked, 2 * printWidth, PrintStyle::Plain).width;
}

PrintBlock htmlBlock(const QString& html, double width) {
    QFont font = printFont(13);
    font.setHintingPreference(QFont::PreferNoHinting);
    const auto document = std::make_shared<QTextDocument>();
    document->setDefaultFont(font);
    document->setDocumentMargin(0);
    document->setUseDesignMetrics(true);
    document->setDefaultStyleSheet(
        "p { margin: 0; line-height: 20px; } .quiet { color: #555; font-size: 11px; }"
        ".title { font-size: 21px; font-weight: 600; }"
        "td, th { border: 1px solid #999; padding: 2px 8px; }");
    document->setHtml(html);
    document->setTextWidth(width);
    return {document->size().height(), [document](QPainter& painter) {
                QAbstractTextDocumentLayout::PaintContext context;
                context.palette.setColor(QPalette::Text, Qt::black);
                document->documentLayout()->draw(&painter, context);
            }};
}

PrintBlock ruleBlock(double width) {
    return {1, [width](QPainter& painter) { painter.fillRect(QRectF(0, 0, width, 0.7), Qt::darkGray); }};
}

PrintBlock indented(const PrintBlock& block, double left) {
    return sideBySide({{}, block}, left);
}

PrintBlock stacked(const std::vector<PrintBlock>& blocks) {
    double height = 0;
    for (const PrintBlock& block : blocks) {
        height += block.height;
    }
    return {height,
            [blocks](QPainter& painter) {
                double top = 0;
                for (const PrintBlock& block : blocks) {
                    paintAt(painter, block, {0, top});
                    top += block.height;
                }
            },
            blocks.empty() ? 0 : blocks.front().baseline};
}

PrintBlock sideBySide(const std::vector<PrintBlock>& blocks, double step) {
    const double baseline = std::ranges::max(blocks, {}, &PrintBlock::baseline).baseline;
    const auto topOf = [baseline](const PrintBlock& block) {
        return block.baseline > 0 ? baseline - block.baseline : 0;
    };
    double height = 0;
    for (const PrintBlock& block : blocks) {
        height = std::max(height, topOf(block) + block.height);
    }
    return {height,
            [blocks, step, topOf](QPainter& painter) {
                for (int column = 0; const PrintBlock& block : blocks) {
                    paintAt(painter, block, {step * column++, topOf(block)});
                }
            },
            baseline};
}

std::vector<PrintBlock> inRows(const std::vector<PrintBlock>& blocks, int columns, double width,
                               double rowGap) {
    std::vector<PrintBlock> rows;
    for (auto first = blocks.begin(); first != blocks.end();) {
        const auto last = std::ranges::next(first, columns, blocks.end());
        rows.push_back(stacked({{rowGap}, sideBySide({first, last}, width / columns)}));
        first = last;
    }
    return rows;
}

QByteArray printSections(const QString& title, const std::vector<PrintSection>& sections) {
    const auto restoreLook = qScopeGuard([before = ui::look()] { ui::setLook(before); });
    ui::setLook(ui::Look::Light);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(title);
    pdf.setResolution(96);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, QMarginsF(18, 16, 18, 10),
                       QPageLayout::Millimeter});
    QPainter painter(&pdf);
    for (const PrintSection& section : sections) {
        const std::vector<PrintBlock> pages = pagesOf(section, pdf.height() - footerHeight);
        for (int number = 0; const PrintBlock& page : pages) {
            if (++number > 1 || &section != &sections.front()) {
                pdf.newPage();
            }
            paintAt(painter, page, {});
            const PrintBlock footer = htmlBlock(
                QStringLiteral("<div class='quiet' align='center'>%1 · %2 / %3</div>")
                    .arg(htmlOfText(section.footer), QString::number(number), QString::number(pages.size())));
            paintAt(painter, footer, {0, pdf.height() - footer.height});
        }
    }
    painter.end();
    return withCopyableText(bytes.data());
}

} // namespace sentei::app
