#include "app/drills/page/parts.h"

#include "app/drills/expression/expression_key.h"
#include "widgets/controls/control.h"
#include "widgets/frame/figure_board.h"
#include "widgets/model/marked_text.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace sentei::app {
namespace {

class DrillMeter : public QWidget {
public:
    DrillMeter(double share, double missed) : share_(share), missed_(missed) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), ui::theme().grid);
        painter.fillRect(QRectF(0, 0, share_ * width(), height()), ui::theme().accent);
        painter.fillRect(QRectF((1 - missed_) * width(), 0, missed_ * width(), height()),
                         ui::theme().warning);
    }

private:
    double share_;
    double missed_;
};

} // namespace

DrillCard::DrillCard(const QString& name, const QString& spokenText, int em, Tone tone)
    : tone_(tone), column_(new QVBoxLayout(this)) {
    setObjectName(name);
    setAccessibleName(spokenText);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    column_->setContentsMargins(em * 3 / 4, em / 2, em * 3 / 4, em / 2);
    column_->setSpacing(em / 4);
}

void DrillCard::setInert() {
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void DrillCard::paintEvent(QPaintEvent* /*event*/) {
    const ui::Theme& theme = ui::theme();
    const double radius = 0.45 * font().pixelSize();
    const QRectF box = QRectF(rect()).adjusted(1, 1, -1, -1);
    QColor tint = tone_ == Tone::Warning ? theme.warning : theme.accent;
    const bool isLit = hasFocus() || (isEnabled() && underMouse());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.paper);
    painter.drawRoundedRect(box, radius, radius);
    painter.setPen(QPen(isLit || tone_ != Tone::Plain ? tint : theme.grid, hasFocus() ? 2.5 : 1));
    tint.setAlphaF(tone_ != Tone::Plain || isDown() ? 0.1F : 0);
    painter.setBrush(tint);
    painter.drawRoundedRect(box, radius, radius);
}

QWidget* drillMeter(double share, int em, double missed) {
    auto* meter = new DrillMeter(share, missed);
    meter->setFixedHeight(em / 3);
    return meter;
}

QWidget* drillFigures(const std::vector<ui::Figure>& figures, const QString& description) {
    auto* board = new ui::FigureBoard;
    board->setFigures(figures);
    board->setDescription(ui::unmarked(description));
    return board;
}

QString givenAsMarked(const drills::Question& question, const QString& given) {
    for (int choice = 0; choice < std::ssize(question.choices); ++choice) {
        if (drills::choiceLetter(choice) == given) {
            return question.choices[choice].text;
        }
    }
    return question.expression ? drills::typedAsMarked(*question.expression, given) : ui::asMarked(given);
}

QBoxLayout* addDrillSheet(QBoxLayout* layout, int em) {
    auto* sheet = new QFrame;
    sheet->setObjectName("sheet");
    layout->addWidget(sheet);
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(em, em * 3 / 4, em, em * 3 / 4);
    column->setSpacing(em / 2);
    return column;
}

QBoxLayout* addScrollingColumn(QBoxLayout* layout, int stretch, int em) {
    auto* content = new QWidget;
    content->setObjectName("panel");
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(em / 2);
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    // Tab stops here only if there is something to scroll.
    area->setFocusPolicy(Qt::NoFocus);
    QObject::connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, area, [area](int least, int most) {
        area->setFocusPolicy(most > least ? Qt::StrongFocus : Qt::NoFocus);
    });
    area->setWidget(content);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    layout->addWidget(area, stretch);
    return column;
}

QAbstractButton* addDrillButton(QBoxLayout* layout, const QString& name, const QString& text,
                                const char* kind) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(QString(text).replace(u'&', "&&"));
    button->setProperty("kind", kind);
    layout->addWidget(button);
    return button;
}

QLabel* oneLineLabel(const QString& text, const char* kind) {
    QLabel* label = ui::plainLabel(text, kind);
    label->setWordWrap(false);
    return label;
}

void setDrillKeys(QAbstractButton* button, const QString& keys) {
    button->setProperty("keys", keys);
}

QAbstractButton* buttonForKey(const QWidget& screen, QChar key) {
    for (QAbstractButton* button : screen.findChildren<QAbstractButton*>()) {
        if (button->property("keys").toString().contains(key, Qt::CaseInsensitive)) {
            return button;
        }
    }
    return nullptr;
}

QString drillStyleSheet(int em) {
    const ui::Theme& theme = ui::theme();
    return QStringLiteral(R"(
QFrame#sheet { background: %1; border: 1px solid %2; border-radius: %5px; }
QLabel[kind="prompt"] { font-size: %7px; }
QLabel[kind="display"] { font-size: %8px; font-weight: 600; }
QLabel[kind="wrong"] { color: %9; font-weight: 600; }
QLabel[kind="missed"] { color: %9; font-size: %10px; }
QLineEdit { font-size: %7px; padding: %6px; }
QToolButton[kind="drill"], QToolButton[kind="main"] { padding: %6px %5px; }
QToolButton[kind="main"] { background: %3; border: 2px solid %3; color: %1; font-weight: 600; }
QToolButton[kind="main"]:focus { border-color: %4; }
)")
        .arg(theme.paper.name(), theme.grid.name(), theme.accent.name(), theme.ink.name())
        .arg(em / 2)
        .arg(em / 3)
        .arg(em * 6 / 5)
        .arg(em * 3 / 2)
        .arg(theme.warning.name())
        .arg(em * 6 / 7);
}

} // namespace sentei::app
