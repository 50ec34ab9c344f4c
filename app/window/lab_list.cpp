#include "app/window/lab_list.h"

#include "app/labs/catalogue.h"
#include "app/workspace/lesson_player.h"
#include "app/workspace/session.h"
#include "widgets/theme/theme.h"

#include <QEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace sentei::app {
namespace {

constexpr int lessonFinishedRole = Qt::UserRole + 1;

/// The tick is at the row's end, so that the titles stay in line.
class TickDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.data(lessonFinishedRole).toBool()) {
            painter->save();
            painter->setPen(option.state.testFlag(QStyle::State_Selected) ? ui::theme().paper
                                                                          : ui::theme().accent);
            painter->drawText(option.rect.adjusted(0, 0, -2, 0), Qt::AlignRight | Qt::AlignVCenter,
                              QStringLiteral("✓"));
            painter->restore();
        }
    }
};

} // namespace

LabList::LabList(const Session& session) {
    setObjectName("labs");
    setAccessibleName(tr("Labs"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto section = labs::Section::Start;
    for (const labs::Lab& lab : session.labs()) {
        if (std::exchange(section, lab.section) != lab.section) {
            addSection(labs::sectionName(section));
        }
        addRow(lab.id, lab.title, lab.question);
    }
    addSection(tr("Exam practice"));
    addRow({}, tr("Drills"), tr("Questions that never run out, with each mistake explained"));
    setItemDelegate(new TickDelegate(this));
    tickFinished();
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* row) {
        if (row != nullptr) {
            emit chosen(row->data(Qt::UserRole).toString());
        }
    });
}

void LabList::addSection(const QString& name) {
    auto* item = new QListWidgetItem(this);
    item->setFlags(Qt::NoItemFlags);
    auto* heading = new QToolButton;
    heading->setProperty("kind", "heading");
    heading->setAccessibleName(name);
    heading->setToolTip(tr("Show or hide this section"));
    heading->setFocusPolicy(Qt::TabFocus);
    setItemWidget(item, heading);
    connect(heading, &QToolButton::clicked, this, [this, index = sections_.size()] {
        if (Fold& section = sections_[index]; section.rows.front()->isHidden()) {
            unfold(section);
        } else {
            section.isWanted = false;
            foldToFit();
        }
    });
    sections_.push_back({name.toUpper(), heading});
}

void LabList::addRow(const QString& id, const QString& title, const QString& tip) {
    auto* row = new QListWidgetItem(title, this);
    row->setData(Qt::UserRole, id);
    row->setToolTip(ui::plainToolTip(tip));
    if (!sections_.empty()) {
        sections_.back().rows.push_back(row);
    }
}

void LabList::showCurrent(const QString& lab) {
    if (std::exchange(current_, lab) == lab) {
        return;
    }
    const QSignalBlocker blocker(this);
    for (int row = 0; row < count(); ++row) {
        if (item(row)->flags() != Qt::NoItemFlags && item(row)->data(Qt::UserRole).toString() == lab) {
            setCurrentRow(row);
        }
    }
    for (Fold& section : sections_) {
        if (std::ranges::count(section.rows, currentItem()) > 0) {
            unfold(section);
        }
    }
}

void LabList::tickFinished() {
    for (int row = 0; row < count(); ++row) {
        const QString lab = item(row)->data(Qt::UserRole).toString();
        if (!lab.isEmpty() && LessonPlayer::isFinished(lab)) {
            item(row)->setData(lessonFinishedRole, true);
            item(row)->setData(Qt::AccessibleDescriptionRole, tr("Lesson finished"));
        }
    }
}

void LabList::unfold(Fold& section) {
    section.isWanted = true;
    section.lastUse = ++uses_;
    foldToFit();
}

void LabList::foldToFit() {
    std::vector<Fold*> byClaim;
    auto room = static_cast<std::ptrdiff_t>(viewport()->height() / rowHeight() - count());
    for (Fold& section : sections_) {
        byClaim.push_back(&section);
        room += std::ssize(section.rows);
    }
    // Folding a section of one row would hide it for next to nothing.
    std::ranges::stable_sort(byClaim, std::greater(), [](const Fold* section) {
        return std::pair(section->rows.size() == 1, section->lastUse);
    });
    for (const Fold* section : byClaim) {
        const bool isLatest = uses_ > 0 && section->lastUse == uses_;
        const bool isOpen = section->isWanted && (isLatest || std::ssize(section->rows) <= room);
        room -= isOpen ? std::ssize(section->rows) : 0;
        section->heading->setText((isOpen ? "▾ " : "▸ ") + section->name);
        for (QListWidgetItem* row : section->rows) {
            row->setHidden(!isOpen);
        }
    }
}

int LabList::rowHeight() const {
    return std::max(13 * font().pixelSize() / 7, 1);
}

void LabList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        setFixedWidth(23 * font().pixelSize() / 2);
        for (int row = 0; row < count(); ++row) {
            item(row)->setSizeHint({0, rowHeight()});
        }
        foldToFit();
    }
    QListWidget::changeEvent(event);
}

void LabList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    foldToFit();
}

} // namespace sentei::app
