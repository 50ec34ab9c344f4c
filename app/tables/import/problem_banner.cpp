#include "app/tables/import/problem_banner.h"

#include "widgets/model/printable.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace sentei::app {

ProblemBanner::ProblemBanner() : message_(new QLabel), fixes_(new QHBoxLayout) {
    message_->setObjectName("problem");
    message_->setTextFormat(Qt::PlainText);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message_->setWordWrap(true);
    // A name with no space in it must not widen the dialog.
    message_->setMinimumWidth(1);
    fixes_->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 12, 10);
    layout->addWidget(message_);
    layout->addLayout(fixes_);
    hide();
}

void ProblemBanner::setProblem(const std::optional<Problem>& problem) {
    // The click of one of these buttons may be what brought the change.
    while (fixes_->count() > 1) {
        QWidget* button = fixes_->itemAt(0)->widget();
        fixes_->removeWidget(button);
        button->hide();
        button->deleteLater();
    }
    setVisible(problem.has_value());
    if (!problem) {
        message_->clear();
        return;
    }
    constexpr qsizetype longest = 600;
    message_->setText(
        (ui::printable(problem->message.left(longest)).simplified() + u'\n' + problem->advice).trimmed());
    for (const Problem::Fix& fix : problem->fixes) {
        auto* button = new QPushButton(ui::printable(fix.text).replace(u'&', QStringLiteral("&&")), this);
        connect(button, &QPushButton::clicked, this, fix.apply);
        fixes_->insertWidget(fixes_->count() - 1, button);
        button->show();
    }
}

void ProblemBanner::paintEvent(QPaintEvent* /*event*/) {
    // Okabe and Ito's vermilion, thin enough for text on a light or a dark ground.
    QColor colour(0xD5, 0x5E, 0x00);
    QPainter painter(this);
    painter.fillRect(0, 0, 4, height(), colour);
    colour.setAlphaF(0.12F);
    painter.fillRect(rect(), colour);
}

} // namespace sentei::app
