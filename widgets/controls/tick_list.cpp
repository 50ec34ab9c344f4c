#include "widgets/controls/tick_list.h"

#include "widgets/controls/control.h"
#include "widgets/controls/tick_model.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

#include <algorithm>

namespace sentei::ui {
namespace {

bool flipTick(QAbstractItemModel& model, const QModelIndex& index) {
    const bool isOn = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    return model.setData(index, isOn ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

/// A click on the name counts as one on its box. Under the mouse, a link at its end ticks it alone.
class TickDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem name = option;
        if (option.state.testFlag(QStyle::State_MouseOver) &&
            index.flags().testFlag(Qt::ItemIsUserCheckable)) {
            const QRect link = linkArea(option);
            name.rect.setRight(link.left());
            painter->save();
            painter->setPen(theme().accent);
            painter->drawText(link, Qt::AlignCenter, TickList::tr("only"));
            painter->restore();
        }
        QStyledItemDelegate::paint(painter, name, index);
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        if (event->type() == QEvent::KeyPress) {
            return QStyledItemDelegate::editorEvent(event, model, option, index);
        }
        const auto* mouse =
            event->type() == QEvent::MouseButtonRelease ? static_cast<QMouseEvent*>(event) : nullptr;
        if (mouse == nullptr || mouse->button() != Qt::LeftButton) {
            return false;
        }
        return linkArea(option).contains(mouse->position().toPoint())
                   ? model->setData(index, true, TickModel::aloneRole)
                   : flipTick(*model, index);
    }

private:
    static QRect linkArea(const QStyleOptionViewItem& option) {
        QRect area = option.rect;
        area.setLeft(area.right() - option.fontMetrics.horizontalAdvance(TickList::tr("only") + "nn"));
        return area;
    }
};

} // namespace

TickList::TickList(TickModel* model, const QString& title)
    : model_(model), found_(new QSortFilterProxyModel(this)), search_(new QLineEdit), view_(new QTableView),
      note_(plainLabel({})) {
    model->setParent(this);
    found_->setSourceModel(model);
    found_->setDynamicSortFilter(false);
    found_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search the columns"));
    search_->setAccessibleName(search_->placeholderText());
    search_->installEventFilter(this);
    setFocusProxy(search_);
    note_->setObjectName("ticked");
    note_->setWordWrap(false);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    view_->setAccessibleName(title);
    setUpView();

    auto* top = new QHBoxLayout;
    top->setSpacing(3);
    top->addWidget(search_, 1);
    for (const bool on : {true, false}) {
        auto* button = new QToolButton;
        button->setObjectName(on ? "all" : "none");
        button->setText(on ? tr("All") : tr("None"));
        button->setProperty("kind", "roomy");
        connect(button, &QToolButton::clicked, this, [this, on] { tickFound(on); });
        top->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(note_);
    column->addLayout(top);
    column->addWidget(view_, 1);

    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        found_->setFilterFixedString(text.trimmed());
        showState();
    });
    connect(model, &TickModel::dataChanged, this, &TickList::showState);
}

void TickList::setUpView() {
    view_->setObjectName("ticks");
    view_->setModel(found_);
    view_->setItemDelegateForColumn(0, new TickDelegate(view_));
    view_->viewport()->setAttribute(Qt::WA_Hover);
    view_->setShowGrid(false);
    view_->setWordWrap(false);
    view_->setTextElideMode(Qt::ElideMiddle);
    view_->setTabKeyNavigation(false);
    view_->setSelectionMode(QAbstractItemView::NoSelection);
    view_->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setMinimumSectionSize(0);
    QHeaderView* header = view_->horizontalHeader();
    header->hide();
    header->setMinimumSectionSize(0);
    header->setResizeContentsPrecision(1);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
}

int TickList::rowOf(const QModelIndex& shown) const {
    return found_->mapToSource(shown).row();
}

void TickList::tickFound(bool on) {
    std::vector<int> rows;
    rows.reserve(found_->rowCount());
    for (int row = 0; row < found_->rowCount(); ++row) {
        rows.push_back(rowOf(found_->index(row, 0)));
    }
    model_->tickAll(rows, on);
}

void TickList::showState() {
    if (found_->rowCount() == 0) {
        note_->setText(tr("No column has this in its name."));
    } else if (model_->hasNone()) {
        note_->setText(tr("Tick at least one feature."));
    } else {
        note_->setText(tr("Features: %1").arg(model_->ticked().size()));
    }
}

bool TickList::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Down) {
        view_->setCurrentIndex(found_->index(0, 0));
        view_->setFocus();
        return true;
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        // The name that was typed in full, or else the first that holds it.
        const QModelIndex first = found_->index(0, 0);
        const QModelIndexList exact =
            found_->match(first, Qt::DisplayRole, search_->text().trimmed(), 1, Qt::MatchFixedString);
        flipTick(*found_, exact.value(0, first));
        search_->selectAll();
        return true;
    }
    return false;
}

void TickList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        const int em = std::max(font().pixelSize(), 1);
        view_->verticalHeader()->setDefaultSectionSize(3 * em / 2);
        view_->setMinimumHeight(5 * em);
    }
    QWidget::changeEvent(event);
}

void TickList::hideEvent(QHideEvent* /*event*/) {
    search_->clear();
    model_->forgetNone();
}

} // namespace sentei::ui
