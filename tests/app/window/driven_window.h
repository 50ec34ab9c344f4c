#pragma once

#include "app/window/main_window.h"
#include "widgets/plot/plot_view.h"

class QSlider;

namespace sentei::test {

/// The real window at 1280×720, with what tests need to work it by mouse and keyboard.
class DrivenWindow : public app::MainWindow {
public:
    explicit DrivenWindow(const QString& lab);

    /// Waits until the final frame of the present scene is on show.
    void settle();

    /// These throw `std::logic_error` where there is no such widget on show.
    template <typename Widget>
    Widget& shown(const QString& name, const QWidget* within = nullptr) const {
        for (Widget* widget : (within ? within : this)->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::logic_error("nothing on show is named " + name.toStdString());
    }
    ui::PlotView& plot(const QString& id) const { return shown<ui::PlotView>(id); }
    QWidget& control(const QString& id) const;
    QSlider& slider(const QString& id) const;
    double readout(const QString& id);
    /// The error on show, or nothing.
    QString error() const;

    /// With the left button, by way of the middle.
    void drag(QWidget& widget, QPointF from, QPointF to);
    void click(QWidget& widget, QPointF at, Qt::MouseButton button = Qt::LeftButton);
    void type(const QString& id, const QString& text);
    /// As from a keyboard, so that shortcuts see it first.
    void press(Qt::Key key);
    /// A menu's action, by its object name.
    void trigger(const QString& action);
    /// Answers the next file dialog.
    void chooseFile(const QString& path);
    void triggerWithFile(const QString& action, const QString& path);
};

} // namespace sentei::test
