#include "widgets/controls/number_control.h"

#include "widgets/model/date_ticks.h"
#include "widgets/model/parameter_text.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>
#include <QTimer>
#include <QToolButton>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sentei::ui {
namespace {

/// Goes straight to where it is pressed, and leaves the wheel to the panel unless it has the focus.
class DirectSlider : public QSlider {
public:
    DirectSlider() : QSlider(Qt::Horizontal) { setFocusPolicy(Qt::StrongFocus); }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton) {
            setSliderDown(true);
            mouseMoveEvent(event);
        }
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (isSliderDown()) {
            const int handle = font().pixelSize() * 8 / 7;
            const int along = event->position().toPoint().x() - handle / 2;
            setSliderPosition(QStyle::sliderValueFromPosition(minimum(), maximum(), along, width() - handle));
        }
    }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }
    void wheelEvent(QWheelEvent* event) override {
        if (hasFocus()) {
            QSlider::wheelEvent(event);
        } else {
            event->ignore();
        }
    }
};

QToolButton* addButton(QHBoxLayout* row, const QString& name, const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    row->addWidget(button);
    return button;
}

} // namespace

NumberControl::NumberControl(const Parameter& declared) : Control(declared), text_(new QLineEdit) {
    QHBoxLayout* row = addLabelledRow();
    row->addWidget(text_);
    text_->setAlignment(Qt::AlignRight);
    text_->setAccessibleName(declared.label);
    connect(text_, &QLineEdit::editingFinished, this, &NumberControl::commitTypedText);

    if (declared.input == Parameter::Input::Redraw) {
        QToolButton* redraw = addButton(row, "redraw", tr("Redraw"), tr("Draw a fresh sample"));
        connect(redraw, &QToolButton::clicked, this,
                [this] { emit edited(value_ < parameter().maximum ? value_ + 1 : parameter().minimum); });
        return;
    }
    QToolButton* reset = addButton(row, "reset", "↺", tr("Reset to the opening value"));
    reset->setProperty("kind", "flat");
    connect(reset, &QToolButton::clicked, this, &Control::resetAsked);
    addSlider();
    if (declared.input == Parameter::Input::Player) {
        addPlayer();
    }
    playTimer_ = new QTimer(this);
    connect(play_, &QToolButton::clicked, this, [this] { setPlaying(!playTimer_->isActive()); });
    connect(playTimer_, &QTimer::timeout, this, [this] {
        slider_->setValue(slider_->value() + 1);
        setPlaying(slider_->value() < slider_->maximum());
    });
}

void NumberControl::addSlider() {
    slider_ = new DirectSlider;
    stops_ = sliderStops(parameter());
    slider_->setRange(0, static_cast<int>(stops_.size()) - 1);
    slider_->setAccessibleName(parameter().label);
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(slider_, 1);
    if (parameter().input != Parameter::Input::Player) {
        play_ = addButton(row, "play", "►", tr("Play or pause"));
        play_->setProperty("kind", "link");
    }
    addRow(strip);
    connect(slider_, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(slider_, &QSlider::valueChanged, this, [this](int stop) { emit edited(stops_[stop]); });
    connect(slider_, &QSlider::sliderPressed, this, [this] { emit dragChanged(true); });
    connect(slider_, &QSlider::sliderReleased, this, [this] { emit dragChanged(false); });
}

void NumberControl::addPlayer() {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(3);
    const auto step = [this](int notches) {
        setPlaying(false);
        slider_->setValue(slider_->value() + notches);
    };
    connect(addButton(row, "back", tr("‹ Back"), tr("One step back")), &QToolButton::clicked, this,
            [step] { step(-1); });
    play_ = addButton(row, "play", tr("Play"), tr("Play or pause"));
    connect(addButton(row, "forward", tr("Next ›"), tr("One step forward")), &QToolButton::clicked, this,
            [step] { step(1); });
    for (QToolButton* button : buttons->findChildren<QToolButton*>()) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    addRow(buttons);
}

void NumberControl::setPlaying(bool playing) {
    if (playTimer_ == nullptr || playing == playTimer_->isActive()) {
        return;
    }
    if (parameter().input == Parameter::Input::Player) {
        play_->setText(playing ? tr("Pause") : tr("Play"));
    } else {
        play_->setText(playing ? "■" : "►");
    }
    emit dragChanged(playing);
    if (!playing) {
        playTimer_->stop();
        return;
    }
    if (slider_->value() == slider_->maximum()) {
        slider_->setValue(0);
    }
    constexpr int wholePlayMs = 8000;
    playTimer_->start(std::clamp(wholePlayMs / static_cast<int>(stops_.size()), 30, 800));
}

void NumberControl::commitTypedText() {
    if (!text_->isModified()) {
        return;
    }
    const QString typed = text_->text();
    text_->setText(typed); // From here on, Undo is the window's and not the field's.
    if (notation_ != Notation::Number) {
        if (const std::optional<double> days = readMoment(typed)) {
            emit edited(*days);
        } else {
            emit refused(
                tr("%1 takes a date, such as %2.").arg(parameter().label, momentText(std::floor(value_))));
        }
    } else if (const std::optional<Value> value = readValue(parameter(), typed)) {
        emit edited(*value);
    } else {
        emit refused(refusal(parameter(), parameter().label, typed));
    }
    showText();
}

void NumberControl::showText() {
    const bool whole = parameter().type == Parameter::Type::Integer;
    const auto rounded = [&](int digits) {
        return valueText(whole ? value_ : QString::number(value_, 'g', digits).toDouble());
    };
    // Fewer digits, rather than half of one.
    QString text = rounded(4);
    const int room = text_->maximumWidth() - font().pixelSize() * 7 / 8;
    for (int digits = 3; digits >= 2 && text_->fontMetrics().horizontalAdvance(text) > room; --digits) {
        text = rounded(digits);
    }
    if (notation_ != Notation::Number) {
        text = momentText(notation_ == Notation::Day ? std::floor(value_) : value_);
    }
    if (text != text_->text()) {
        text_->setText(text);
        text_->setCursorPosition(0);
    }
}

// Along a pruning path, that stop is the tree which is shown.
int NumberControl::stopAtOrBelowValue() const {
    return std::max(0, static_cast<int>(std::ranges::upper_bound(stops_, value_) - stops_.begin()) - 1);
}

void NumberControl::showValue(const Value& value, const ControlHint& hint) {
    value_ = std::get<double>(value);
    // Stops midway between whole days say nothing of the time of day.
    const bool hasTimes =
        std::ranges::any_of(hint.stops, [](double stop) { return std::fmod(stop, 0.5) != 0; });
    const Notation dated = hasTimes ? Notation::Moment : Notation::Day;
    if (const Notation wanted = hint.isDate ? dated : Notation::Number;
        std::exchange(notation_, wanted) != wanted) {
        fitField();
    }
    if (!text_->isModified()) {
        showText();
    }
    if (slider_ != nullptr) {
        const QSignalBlocker blocker(slider_);
        stops_ = hint.stops.empty() ? stops_ : hint.stops;
        slider_->setMaximum(static_cast<int>(stops_.size()) - 1);
        slider_->setPageStep(std::max(1, slider_->maximum() / 12));
        slider_->setValue(stopAtOrBelowValue());
    }
}

void NumberControl::fitField() {
    const bool fewDigits =
        parameter().type == Parameter::Type::Integer
            ? parameter().maximum < 1e4 || parameter().input == Parameter::Input::Redraw
            : parameter().maximum < 100 && parameter().input != Parameter::Input::LogSlider;
    double ems = fewDigits ? 4.1 : 6.3;
    if (notation_ != Notation::Number) {
        ems = notation_ == Notation::Day ? 7.3 : 10.3;
    }
    text_->setFixedWidth(static_cast<int>(std::max(1, font().pixelSize()) * ems));
}

void NumberControl::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        fitField();
    }
    Control::changeEvent(event);
}

void NumberControl::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
    // Or the loss of the focus would commit it, to whatever scene has taken this one's place.
    text_->setModified(false);
    showText();
}

} // namespace sentei::ui
