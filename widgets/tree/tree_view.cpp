#include "widgets/tree/tree_view.h"

#include "widgets/theme/theme.h"
#include "widgets/theme/type_size.h"
#include "widgets/tree/tree_painter.h"
#include "widgets/tree/tree_trimmings.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sentei::ui {
namespace {

/// More cards than this would not move smoothly.
constexpr std::size_t mostMovingCards = 300;

bool isDot(const PlacedCard& placed) {
    return placed.detail == Detail::Dot;
}

} // namespace

TreeView::TreeView(QWidget* parent) : FigureView(parent), buttons_(new QWidget(this)) {
    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto addButton = [&](const QString& name, const QString& text, const QString& tip,
                               const auto& action) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setProperty("kind", "flat");
        button->setFocusPolicy(Qt::NoFocus); // The tree has its own keys.
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, action);
    };
    addButton("zoom-out", "−", tr("Zoom out"), [this] { zoomBy(1 / zoomStep, viewport().center()); });
    addButton("zoom-in", "+", tr("Zoom in. The wheel zooms too, and a drag pans."),
              [this] { zoomBy(zoomStep, viewport().center()); });
    addButton("fit", tr("Fit"), tr("Show the whole tree"), [this] { fit(); });

    constexpr int pause = 900;
    settling_.setSingleShot(true);
    settling_.setInterval(pause);
    connect(&settling_, &QTimer::timeout, this, &TreeView::settle);
}

QRectF TreeView::viewport() const {
    return QRectF(rect()).adjusted(0.2 * em(), titleHeight() + key_.ownHeight() + 0.2 * em(), -0.2 * em(),
                                   -0.3 * em());
}

void TreeView::arrange() {
    const bool isNewType = faces_.empty() || facesFont_ != font();
    if (isNewType) {
        facesFont_ = font();
        faces_ = cardFaces(font());
    }
    const double titleEnd = QFontMetricsF(titleFont()).horizontalAdvance(figure().title) + 1.2 * em();
    key_ = TreeKey(diagram(), font(), {titleEnd, 0, buttons_->x() - titleEnd, titleHeight()}, width());

    const bool follows = transition_.isWanted() && !isNewType && drawn_.isSameTreeAs(diagram());
    const bool isSameRoom = std::exchange(anchorRoom_, room()) == room();
    const bool keepsPlaces = follows && isSameRoom && keepPlaces();
    if (!keepsPlaces) {
        layout_ = layOutTree(diagram(), folded_, room(), faces_);
    }
    // A frame that only changes a tag leaves a running transition alone.
    if (!follows || !keepsPlaces || layout_.cards.size() != drawn_.layout.cards.size()) {
        moveOn(follows && layout_.cards.size() != drawn_.layout.cards.size());
    } else {
        drawn_ = DrawnTree(diagram(), layout_);
    }
    if (!keepsPlaces) {
        anchor_ = drawn_;
    }
    panTo(pan_);
}

bool TreeView::keepPlaces() {
    std::optional<TreeLayout> kept = layOutInPlace(diagram(), folded_, anchor_, room(), faces_);
    // Dots are not kept for a tree that has shrunk enough to have words instead.
    if (!kept || (std::ranges::any_of(kept->cards, isDot) && kept->cards.size() <= mostCardsCompared)) {
        return false;
    }
    layout_ = std::move(*kept);
    settling_.start();
    return true;
}

void TreeView::moveOn(bool gradually) {
    if (!transition_.isWanted() || layout_.cards.size() > mostMovingCards) {
        transition_.stop();
        drawn_ = {};
        return;
    }
    if (gradually && transition_.isRunning()) {
        drawn_.layout = movedTowards(drawn_, before_, 1 - transition_.progress());
    }
    before_ = std::exchange(drawn_, DrawnTree(diagram(), layout_));
    if (gradually) {
        transition_.start();
    } else {
        transition_.stop();
    }
}

void TreeView::settle() {
    ensureArranged();
    if (held_) {
        return;
    }
    TreeLayout fresh = layOutTree(diagram(), folded_, room(), faces_);
    if (fresh.readsFarBetterThan(layout_)) {
        layout_ = std::move(fresh);
        moveOn(true);
        anchor_ = drawn_;
        update();
    }
}

void TreeView::setHeld(bool held) {
    if (std::exchange(held_, held) && !held && transition_.isWanted()) {
        settling_.start();
    }
}

void TreeView::resizeEvent(QResizeEvent* event) {
    const QSize size(static_cast<int>(std::max<double>(buttons_->sizeHint().width(), 5.5 * em())),
                     static_cast<int>(titleHeight()));
    buttons_->setGeometry(QRect({width() - size.width(), 0}, size));
    setTitleInset(size.width());
    FigureView::resizeEvent(event);
}

void TreeView::paintInMotion(QPainter& painter, const QRectF& visible) const {
    const double progress = transition_.progress();
    TreeLayout going = movedTowards(before_, drawn_, progress);
    for (PlacedCard& placed : going.cards) {
        placed.opacity = drawn_.at(before_.diagram.cards[placed.card].path) != nullptr ? 0 : placed.opacity;
    }
    TreePainter{before_.diagram, going, faces_[going.face], lit(), visible}.paint(painter);
    const TreeLayout coming = movedTowards(drawn_, before_, 1 - progress);
    TreePainter{drawn_.diagram, coming, faces_[coming.face], lit(), visible}.paint(painter);
}

void TreeView::paintFigure(QPainter& painter) {
    key_.paint(painter, layout_.isSideways);
    const QRectF clip = QRectF(rect()).adjusted(0, titleHeight() + key_.ownHeight(), 0, 0);
    painter.save();
    painter.setClipRect(clip.toRect());
    painter.translate(origin().toPoint());
    const QRectF visible = clip.translated(-origin());
    if (transition_.isRunning()) {
        paintInMotion(painter, visible);
    } else {
        TreePainter{diagram(), layout_, faces_[layout_.face], lit(), visible}.paint(painter);
    }
    painter.restore();
    paintLitRule(painter);
}

/// Over the title, where it hides none of the tree unless it takes more lines. A very long rule loses its
/// start, which the lit path and the tool tip give.
void TreeView::paintLitRule(QPainter& painter) const {
    const QString rule = CardWording::wholeRule(diagram(), lit().node);
    if (rule.isEmpty()) {
        return;
    }
    const QMarginsF margins(0.4 * em(), 0, 0.4 * em(), 0);
    QRectF box = QRectF(0, 0, buttons_->x(), titleHeight()) - margins;
    const QFont ruleFont = fontToFit(scaledFont(font(), 1, QFont::Medium), rule, box.width());
    const QFontMetricsF metrics(ruleFont);
    constexpr int mostLines = 4;
    constexpr int flags = Qt::AlignVCenter | Qt::TextWordWrap;
    const QString shown = metrics.elidedText(rule, Qt::ElideLeft, mostLines * box.width());
    box.setHeight(std::max(box.height(), metrics.boundingRect(box, flags, shown).height() + 0.2 * em()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().ink);
    painter.drawRoundedRect(box + margins, 0.3 * em(), 0.3 * em());
    painter.setFont(ruleFont);
    painter.setPen(theme().paper);
    painter.drawText(box, flags, shown);
}

std::vector<PlacedCard> TreeView::placedCards() {
    ensureArranged();
    std::vector<PlacedCard> cards = layout_.cards;
    for (PlacedCard& card : cards) {
        card.moveBy(origin());
    }
    return cards;
}

QStringList TreeView::unlabelledCards() {
    ensureArranged();
    QStringList paths;
    for (const PlacedCard& placed : layout_.cards) {
        if (isDot(placed)) {
            paths << diagram().cards[placed.card].path;
        }
    }
    return paths;
}

int TreeView::leafCount() {
    ensureArranged();
    return static_cast<int>(std::ranges::count_if(layout_.cards, &PlacedCard::isEnd));
}

int TreeView::smallestType() {
    ensureArranged();
    return faces_[layout_.face].smallFont().pixelSize();
}

bool TreeView::isSideways() {
    ensureArranged();
    return layout_.isSideways;
}

void TreeView::panTo(QPointF pan) {
    const QSizeF slack = viewport().size().expandedTo({0, 0}) * (zoom_ - 1);
    pan_ = {std::clamp(pan.x(), 0.0, slack.width()), std::clamp(pan.y(), 0.0, slack.height())};
}

void TreeView::zoomBy(double factor, QPointF centre) {
    const PlacedCard* anchor = nearestCard(centre, INFINITY);
    if (anchor == nullptr) {
        return;
    }
    const auto index = anchor - layout_.cards.data();
    const QPointF onScreen = anchor->box.center() - pan_;
    zoom_ = std::clamp(zoom_ * factor, 1.0, std::max(4.0, static_cast<double>(layout_.cards.size()) / 2));
    invalidate();
    ensureArranged();
    panTo(layout_.cards[index].box.center() - onScreen);
}

void TreeView::fit() {
    zoom_ = 1;
    folded_.clear();
    invalidate();
}

void TreeView::toggleFold(const QString& path) {
    if (!folded_.remove(path)) {
        folded_.insert(path);
    }
    invalidate();
}

} // namespace sentei::ui
