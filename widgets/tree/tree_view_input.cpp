// TreeView's mouse, keyboard and menu.

#include "widgets/theme/theme.h"
#include "widgets/tree/tree_view.h"

#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sentei::ui {
namespace {

/// A tree that is sideways takes the arrows as they point: up for yes, down for no, and left for the parent.
int keyAsIfDownwards(int key, bool isSideways) {
    static const QHash<int, int> turned{
        {Qt::Key_Up, Qt::Key_Left}, {Qt::Key_Down, Qt::Key_Right}, {Qt::Key_Left, Qt::Key_Up}};
    return isSideways ? turned.value(key, key) : key;
}

} // namespace

const PlacedCard* TreeView::nearestCard(QPointF pixel, double reach) {
    ensureArranged();
    const QPointF at = pixel - origin();
    const PlacedCard* nearest = nullptr;
    for (const PlacedCard& placed : layout_.cards) {
        const double distance =
            std::hypot(at.x() - std::clamp(at.x(), placed.box.left(), placed.box.right()),
                       at.y() - std::clamp(at.y(), placed.box.top(), placed.box.bottom()));
        if (distance < reach) {
            reach = distance;
            nearest = &placed;
        }
    }
    return nearest;
}

void TreeView::send(Gesture::Kind kind, const QString& path) {
    emit gestured({.kind = kind, .handle = diagram().handle, .link = {.node = path}});
}

bool TreeView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const PlacedCard* placed = cardAt(help->pos());
        QToolTip::showText(
            help->globalPos(),
            plainToolTip(placed ? CardWording::tip(diagram(), diagram().cards[placed->card]) : QString()),
            this);
        return true;
    }
    return FigureView::event(event);
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pressedAt_ = event->position();
        panned_ = false;
    }
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    if (pressedAt_) {
        panned_ = panned_ || (event->position() - *pressedAt_).manhattanLength() >= 4;
        if (panned_) {
            panTo(pan_ + *std::exchange(pressedAt_, event->position()) - event->position());
            update();
        }
        return;
    }
    const PlacedCard* placed = cardAt(event->position());
    emit hovered({.node = placed ? diagram().cards[placed->card].path : QString()});
    const Qt::CursorShape elsewhere = zoom_ > 1 ? Qt::OpenHandCursor : Qt::ArrowCursor;
    setCursor(placed && (diagram().cards[placed->card].clickable || !placed->isEnd) ? Qt::PointingHandCursor
                                                                                    : elsewhere);
}

void TreeView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !std::exchange(pressedAt_, std::nullopt) || panned_) {
        return;
    }
    if (const PlacedCard* placed = cardAt(event->position())) {
        activate(*placed);
    }
}

void TreeView::activate(const PlacedCard& placed) {
    const TreeCard& card = diagram().cards[placed.card];
    if (card.clickable && placed.foldedLeaves == 0) {
        send(Gesture::Kind::Click, card.path);
    } else if (card.left >= 0 && !card.cut) {
        toggleFold(card.path);
    }
}

const PlacedCard& TreeView::keyCard() {
    ensureArranged();
    const auto found = std::ranges::find(layout_.cards, keyPath_, [this](const PlacedCard& placed) {
        return diagram().cards[placed.card].path;
    });
    return found == layout_.cards.end() ? layout_.cards.front() : *found;
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    if (diagram().cards.empty()) {
        return;
    }
    const PlacedCard placed = keyCard();
    const TreeCard& card = diagram().cards[placed.card];
    const int key = keyAsIfDownwards(event->key(), layout_.isSideways);
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        keyPath_ =
            placed.isEnd ? card.path : diagram().cards[key == Qt::Key_Left ? card.left : card.right].path;
        break;
    case Qt::Key_Up:
        keyPath_ = diagram().cards[layout_.cards[std::max(placed.parent, 0)].card].path;
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        activate(placed);
        break;
    case Qt::Key_Plus:
    case Qt::Key_Minus:
        zoomBy(event->key() == Qt::Key_Plus ? zoomStep : 1 / zoomStep, origin() + placed.box.center());
        break;
    default:
        FigureView::keyPressEvent(event);
        return;
    }
    panTo(keyCard().box.center() - QRectF({}, viewport().size()).center());
    emit hovered({.node = diagram().cards[keyCard().card].path});
    update();
}

void TreeView::focusOutEvent(QFocusEvent* event) {
    emit hovered({});
    FigureView::focusOutEvent(event);
}

void TreeView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / 240.0), event->position());
}

void TreeView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard && !diagram().cards.empty();
    if (const PlacedCard* placed = byKey ? &keyCard() : cardAt(event->pos())) {
        const QString path = diagram().cards[placed->card].path;
        if (!diagram().handle.isEmpty()) {
            menu->addAction(tr("Details of this node"), this,
                            [this, path] { send(Gesture::Kind::Inspect, path); });
        }
        if (!placed->isEnd || placed->foldedLeaves > 0) {
            menu->addAction(placed->isEnd ? tr("Unfold") : tr("Fold, to make room"), this,
                            [this, path] { toggleFold(path); });
        }
    }
    menu->addAction(tr("Show the whole tree"), this, &TreeView::fit);
    menu->popup(event->globalPos());
}

} // namespace sentei::ui
