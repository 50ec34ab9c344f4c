#pragma once

#include "widgets/model/parameter.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace sentei::ui {

/// The widget of one parameter; its object name is the parameter's id. It shows a value, and asks for
/// another: only the scene changes what it shows.
class Control : public QWidget {
    Q_OBJECT

public:
    /// The right kind of control for the parameter's type.
    static Control* create(const Parameter& parameter);

    const Parameter& parameter() const { return parameter_; }
    void setState(const Value& value, const ControlHint& hint);
    /// Sweeps a slider to its end, or stops it. Other controls ignore it.
    virtual void setPlaying(bool /*playing*/) {}

signals:
    void edited(const sentei::ui::Value& value);
    void resetAsked();
    void dragChanged(bool dragging);
    void refused(const QString& message);

protected:
    explicit Control(Parameter parameter);

    virtual void showValue(const Value& value, const ControlHint& hint) = 0;

    /// A row that starts with the parameter's label.
    QHBoxLayout* addLabelledRow();
    void addRow(QWidget* widget);

private:
    Parameter parameter_;
    QVBoxLayout* column_;
    QLabel* note_;
};

/// A label whose text is never read as HTML. `kind` picks its look in the style sheet.
QLabel* plainLabel(const QString& text, const char* kind = "");

} // namespace sentei::ui
