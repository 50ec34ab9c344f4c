#include "widgets/frame/brush_bar.h"

#include "widgets/model/number_text.h"
#include "widgets/model/printable.h"
#include "widgets/plot/markers.h"
#include "widgets/theme/theme.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QToolButton>

#include <algorithm>

namespace sentei::ui {
namespace {

constexpr int valueNotches = 20;

QToolButton* barButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    button->setProperty("kind", "tool");
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return button;
}

QIcon markerIcon(const Style& style, int em, double pixelRatio) {
    QPixmap picture(QSize(em, em) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawMarkers(painter, {QPointF(em, em) / 2}, style, Dots::Form::Solid, 1.3 * em);
    painter.end();
    return picture;
}

} // namespace

BrushBar::BrushBar()
    : inkRow_(new QHBoxLayout),
      addClass_(barButton("brush-add-class", tr("+ Class"), tr("Add a class to draw with"))),
      value_(new QSlider(Qt::Horizontal)), valueText_(new QLabel),
      eraser_(barButton("brush-eraser", tr("Eraser"), tr("The right button erases too"))) {
    setObjectName("brush-bar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* blank = barButton("brush-blank", tr("Blank sheet"), tr("Erase every point"));
    QToolButton* done = barButton("brush-done", tr("Stop drawing"), tr("Esc does the same"));
    eraser_->setCheckable(true);
    value_->setObjectName("brush-value");
    value_->setAccessibleName(tr("The value to draw with"));
    value_->setRange(0, valueNotches);
    valueText_->setTextFormat(Qt::PlainText);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addLayout(inkRow_);
    row->addWidget(addClass_);
    row->addWidget(eraser_);
    row->addWidget(value_);
    row->addWidget(valueText_);
    row->addStretch(1);
    row->addWidget(blank);
    row->addWidget(done);

    connect(addClass_, &QToolButton::clicked, this, &BrushBar::classAsked);
    connect(blank, &QToolButton::clicked, this, &BrushBar::blankAsked);
    connect(done, &QToolButton::clicked, this, &BrushBar::doneAsked);
    connect(eraser_, &QToolButton::clicked, this,
            [this](bool erases) { emit chosen({erases, brush_.classIndex, brush_.share}); });
    connect(value_, &QSlider::valueChanged, this,
            [this](int notch) { emit chosen({.share = static_cast<double>(notch) / valueNotches}); });
}

void BrushBar::setState(const Palette& offered, const Brush& brush) {
    offered_ = offered;
    brush_ = brush;
    showInks();
    addClass_->setVisible(offered.mayAddClass);
    eraser_->setChecked(brush.erases);
    value_->setVisible(offered.hasValues);
    valueText_->setVisible(offered.hasValues);
    const QSignalBlocker blocker(value_);
    value_->setValue(qRound(brush.share * valueNotches));
    valueText_->setText(
        fontMetrics().elidedText(printable(offered.target), Qt::ElideRight, 8 * fontMetrics().height()) +
        " = " + numberText(offered.valueAt(brush.share)));
}

void BrushBar::showInks() {
    const int em = std::max(font().pixelSize(), 8);
    const int count = std::max(static_cast<int>(offered_.classes.size()), 1);
    for (auto index = static_cast<int>(inks_.size()); index < count; ++index) {
        QToolButton* ink = inks_.emplace_back(barButton(QStringLiteral("brush-ink-%1").arg(index), {}, {}));
        ink->setCheckable(true);
        inkRow_->addWidget(ink);
        connect(ink, &QToolButton::clicked, this,
                [this, index] { emit chosen({false, index, brush_.share}); });
    }
    // Of many classes there is room for the markers alone, and the legend names them.
    constexpr int mostNamed = 4;
    const bool hasClasses = !offered_.classes.isEmpty();
    for (int index = 0; index < std::ssize(inks_); ++index) {
        QToolButton* ink = inks_[index];
        const QString name = hasClasses ? printable(offered_.classes.value(index)) : tr("Brush");
        ink->setVisible(index < count);
        ink->setChecked(!brush_.erases && (!hasClasses || index == brush_.classIndex));
        ink->setText(fontMetrics().elidedText(name, Qt::ElideMiddle, 20 * em / count).replace(u'&', "&&"));
        ink->setToolTip(plainToolTip(name));
        ink->setIconSize({em, em});
        ink->setIcon(markerIcon({hasClasses ? Role::Category : Role::Train, Emphasis::Normal, index}, em,
                                devicePixelRatioF()));
        ink->setToolButtonStyle(count > mostNamed ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    }
    value_->setFixedWidth(9 * em);
}

void BrushBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange && !inks_.empty()) {
        showInks();
    }
    QWidget::changeEvent(event);
}

} // namespace sentei::ui
