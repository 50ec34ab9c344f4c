#include "tests/random/widget_use.h"

#include "tests/random/hands.h"
#include "widgets/controls/control.h"
#include "widgets/plot/plot_view.h"

#include <QAbstractButton>
#include <QSlider>

#include <array>
#include <cmath>

namespace sentei::test {
namespace {

/// How likely the widget is to be picked.
int appealOf(const QWidget& widget) {
    static const std::vector<std::pair<const char*, int>> byClass{{"sentei::ui::FigureView", 8},
                                                                  {"QSlider", 6},
                                                                  {"QComboBox", 6},
                                                                  {"QAbstractButton", 3},
                                                                  {"QLineEdit", 3},
                                                                  {"QScrollBar", 2},
                                                                  {"QAbstractItemView", 1},
                                                                  {"QPlainTextEdit", 2},
                                                                  {"QMenu", 2},
                                                                  {"QTabBar", 2},
                                                                  {"sentei::ui::ReadoutStrip", 1}};
    const auto found = std::ranges::find_if(byClass, [&](auto each) { return widget.inherits(each.first); });
    return found != byClass.end() && widget.isVisible() && widget.isEnabled() ? found->second : 0;
}

/// What is not scrolled out of sight, on the screen.
QRect areaOnShow(const QWidget& widget) {
    QRect area(widget.mapToGlobal(QPoint()), widget.size());
    return widget.isWindow() ? area : area & areaOnShow(*widget.parentWidget());
}

const ui::Control* controlAround(const QWidget* widget) {
    const auto* control = qobject_cast<const ui::Control*>(widget);
    return control != nullptr || widget == nullptr ? control : controlAround(widget->parentWidget());
}

QString nameOf(const QWidget& widget) {
    const ui::Control* control = controlAround(&widget);
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return QStringList{QString(widget.metaObject()->className()).section("::", -1),
                       control != nullptr ? control->objectName() : QString(), widget.objectName(),
                       button != nullptr ? button->text().left(30) : QString()}
        .join(u' ')
        .simplified();
}

/// Most often on something that can be taken hold of.
QPoint pointOnFigure(QWidget& figure, Hands& hands) {
    auto* view = qobject_cast<ui::PlotView*>(&figure);
    std::vector<std::vector<ui::Xy>> handles;
    const auto addHandles = [&](const auto& marks, auto points) {
        for (const auto& mark : marks) {
            if (!mark.handle.isEmpty() && !(mark.*points).empty()) {
                handles.push_back(mark.*points);
            }
        }
    };
    if (view != nullptr && !hands.oneIn(3)) {
        addHandles(view->plot().dots, &ui::Dots::points);
        addHandles(view->plot().curves, &ui::Curve::points);
        addHandles(view->plot().regions, &ui::Region::outline);
    }
    if (!handles.empty()) {
        const QPointF pixel = view->mapping().toPixel(hands.oneOf(hands.oneOf(handles)));
        if (view->mapping().shows(pixel)) {
            return view->mapToGlobal(pixel.toPoint());
        }
    }
    return hands.pointIn(areaOnShow(figure));
}

void pressKeysOn(QWidget& widget, Hands& hands) {
    static const QStringList keys{"Left",  "Right", "Up",     "Down", "Shift+Left",
                                  "Space", "Space", "Return", "Del",  "+",
                                  "-",     "Home",  "End",    "E",    "Shift+Space"};
    const QString name = nameOf(widget);
    widget.setFocus();
    for (int left = 1 + hands.below(5); left > 0; --left) {
        hands.press(name, QKeySequence(hands.oneOf(keys))[0]);
    }
}

void useFigure(QWidget& figure, Hands& hands) {
    const QString name = nameOf(figure);
    const QPoint at = pointOnFigure(figure, hands);
    const int choice = hands.below(20);
    if (choice < 5) {
        hands.drag(name, at, areaOnShow(figure));
    } else if (choice < 8) {
        pressKeysOn(figure, hands);
    } else if (choice < 13) {
        hands.hover(name, at);
    } else if (choice < 15) {
        hands.turnWheel(name, at);
    } else if (choice < 17) {
        hands.click(name, at, Qt::RightButton);
    } else {
        hands.click(name, at);
        if (hands.oneIn(4)) {
            hands.click(name, at);
        }
    }
}

QString textToType(const QWidget& field, Hands& hands) {
    static const QStringList anything{"0",     "1",   "2",     "7",     "-1",   "0.5",   "0,25",
                                      "3/8",   "1/0", "37.5%", "１２",  "1e9",  "1e300", "1e-300",
                                      "1e999", "",    "lasso", "<b>&x", "剪定", "%1"};
    static const QStringList lines{"X'X", "X^T(Xw - y)", "(X'X + λI)^-1 X'y", "w'", "((", "log(x1)", "x1^2"};
    const ui::Control* control = controlAround(&field);
    if (control == nullptr && hands.oneIn(3)) {
        return hands.oneOf(lines);
    }
    if (control == nullptr || control->findChild<QSlider*>() == nullptr || hands.oneIn(3)) {
        return hands.oneOf(anything);
    }
    // The ends, and values that the slider passes over.
    const std::vector<double> stops = ui::sliderStops(control->parameter());
    const double value = hands.oneOf(std::array{stops.front(), stops.back(), hands.oneOf(stops),
                                                (hands.oneOf(stops) + stops.front()) / 2});
    return QString::number(std::isfinite(value) ? value : 0);
}

void useWidget(QWidget& widget, Hands& hands) {
    const QString name = nameOf(widget);
    const QRect area = areaOnShow(widget);
    const bool isSlider = widget.inherits("QAbstractSlider");
    if (widget.inherits("sentei::ui::FigureView")) {
        useFigure(widget, hands);
    } else if (widget.inherits("QLineEdit") || widget.inherits("QPlainTextEdit")) {
        widget.setFocus();
        hands.type(name, textToType(widget, hands));
    } else if (!widget.inherits("QAbstractButton") && hands.oneIn(5)) {
        pressKeysOn(widget, hands);
    } else if (hands.oneIn(12)) {
        isSlider ? hands.turnWheel(name, area.center()) : hands.hover(name, area.center());
    } else if (isSlider) {
        hands.drag(name, hands.pointIn(area), area);
    } else {
        // A check box takes clicks only as far as its words go.
        hands.click(name, hands.pointIn(widget.inherits("QCheckBox")
                                            ? QRect(area.topLeft(), QSize(30, area.height()))
                                            : area));
    }
}

} // namespace

void useAnyWidget(QWidget& window, Hands& hands) {
    QWidgetList lots;
    for (QWidget* widget : window.findChildren<QWidget*>() + QWidgetList{&window}) {
        if (const int appeal = appealOf(*widget);
            appeal > 0 && widget->window() == &window && !areaOnShow(*widget).isEmpty()) {
            lots << QWidgetList(appeal, widget);
        }
    }
    lots.isEmpty() ? hands.pressShortcut() : useWidget(*hands.oneOf(lots), hands);
}

} // namespace sentei::test
