#include "app/window/lab_list.h"

#include "app/labs/catalogue.h"
#include "app/workspace/session.h"
#include "widgets/controls/control.h"
#include "widgets/theme/theme.h"

#include <QEvent>
#include <QLabel>

namespace sentei::app {

LabList::LabList(Session& session) {
    setObjectName("labs");
    setAccessibleName(tr("Labs"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto section = labs::Lab::Section::Start;
    for (const labs::Lab& lab : session.labs()) {
        if (std::exchange(section, lab.section) != lab.section) {
            auto* heading = new QListWidgetItem(this);
            heading->setFlags(Qt::NoItemFlags);
            setItemWidget(heading, ui::plainLabel(labs::sectionName(section).toUpper(), "heading"));
        }
        auto* row = new QListWidgetItem(lab.title, this);
        row->setData(Qt::UserRole, lab.id);
        row->setToolTip(ui::plainToolTip(lab.question));
    }
    connect(this, &QListWidget::currentItemChanged, &session, [&session](const QListWidgetItem* row) {
        if (row != nullptr) {
            session.openLab(row->data(Qt::UserRole).toString());
        }
    });
    connect(&session, &Session::labChanged, this, [this, &session] {
        setCurrentIndex(
            model()
                ->match(model()->index(0, 0), Qt::UserRole, session.scene().lab, 1, Qt::MatchExactly)
                .first());
    });
}

void LabList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        const int em = font().pixelSize();
        setFixedWidth(23 * em / 2);
        for (int row = 0; row < count(); ++row) {
            item(row)->setSizeHint({0, 2 * em});
        }
    }
    QListWidget::changeEvent(event);
}

} // namespace sentei::app
