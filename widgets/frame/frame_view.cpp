#include "widgets/frame/frame_view.h"

#include "widgets/frame/headline.h"
#include "widgets/frame/readout_strip.h"
#include "widgets/frame/text_page.h"
#include "widgets/model/printable.h"
#include "widgets/theme/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace sentei::ui {

FrameView::FrameView(QWidget* parent)
    : QWidget(parent), headline_(new Headline), board_(new FigureBoard), strip_(new ReadoutStrip),
      page_(new TextPage) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto* column = new QVBoxLayout(this);
    column->addWidget(headline_);
    column->addWidget(board_, 1);
    column->addWidget(strip_);
    column->addWidget(page_, 1);
    page_->hide();
    connect(board_, &FigureBoard::hovered, this, &FrameView::hovered);
    connect(strip_, &ReadoutStrip::hovered, this, &FrameView::hovered);
    connect(this, &FrameView::hovered, this, &FrameView::setLit);
}

void FrameView::setTitle(const QString& title, const QString& question) {
    headline_->setTitle(title, question);
    page_->setTitle(title, question);
}

void FrameView::setDress(const SlideDress& dress) {
    headline_->setPrompt(printable(dress.question));
    headline_->setHidden(dress.page.has_value());
    board_->setHidden(dress.page.has_value());
    strip_->setHidden(dress.page || !dress.hasReadouts);
    page_->setHidden(!dress.page);
    page_->setText(dress.page.value_or(PageText()));
    figureScale_ = dress.figureScale;
    scaleFigures();
}

void FrameView::scaleFigures() {
    const int em = qRound(figureScale_ * font().pixelSize());
    const QString sheet =
        figureScale_ == 1 || em <= 0 ? QString() : QStringLiteral("* { font-size: %1px; }").arg(em);
    if (sheet != board_->styleSheet()) {
        board_->setStyleSheet(sheet);
    }
}

void FrameView::setFrame(Frame frame) {
    headline_->setSentence(printable(frame.sentence));
    board_->setSource(frame.source);
    board_->setFigures(std::move(frame.figures));
    board_->setDescription(frame.sentence);
    strip_->setContents(frame.readouts, frame.formulas);
    // Beside a sketch, the words and numbers are still those of the figures before it.
    const double opacity = frame.progress == Frame::Progress::Sketch ? 0.3 : 1;
    headline_->setOpacity(opacity);
    strip_->setOpacity(opacity);
}

void FrameView::setLit(const Link& link) {
    board_->setLit(link);
    strip_->setLit(link);
}

void FrameView::shadeReadout(const QString& id) {
    strip_->setShaded(id);
}

void FrameView::paintEvent(QPaintEvent* event) {
    QPainter(this).fillRect(event->rect(), theme().paper);
}

void FrameView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange && layout() != nullptr) {
        const int em = font().pixelSize();
        layout()->setContentsMargins(2 * em / 3, em / 2, 2 * em / 3, em / 4);
        layout()->setSpacing(em / 4);
        scaleFigures();
    }
    QWidget::changeEvent(event);
}

} // namespace sentei::ui
