#pragma once

#include "widgets/controls/control.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QPushButton;
class QToolButton;

namespace sentei::ui {

class TickModel;

/// A few short choices, side by side.
class SegmentControl : public Control {
    Q_OBJECT

public:
    static bool suits(const Parameter& parameter);
    explicit SegmentControl(const Parameter& declared);

protected:
    void showValue(const Value& value, const ControlHint& hint) override;

private:
    QButtonGroup* buttons_;
};

/// One of many choices, or one column.
class MenuControl : public Control {
    Q_OBJECT

public:
    explicit MenuControl(const Parameter& declared);

protected:
    void showValue(const Value& value, const ControlHint& hint) override;

private:
    QComboBox* menu_;
    QStringList columns_;
};

/// Several columns, ticked in a list that drops down.
class ColumnsControl : public Control {
    Q_OBJECT

public:
    explicit ColumnsControl(const Parameter& declared);

protected:
    void showValue(const Value& value, const ControlHint& hint) override;

private:
    QPushButton* button_;
    TickModel* ticks_;
};

class ToggleControl : public Control {
    Q_OBJECT

public:
    explicit ToggleControl(const Parameter& declared);

protected:
    void showValue(const Value& value, const ControlHint& hint) override;

private:
    QCheckBox* box_;
};

/// For what is made by gestures on a figure: a button that undoes it all.
class ClearControl : public Control {
    Q_OBJECT

public:
    explicit ClearControl(const Parameter& declared);

protected:
    void showValue(const Value& value, const ControlHint& hint) override;

private:
    QToolButton* button_;
};

/// A combo box that a long entry cannot widen.
QComboBox* narrowComboBox();

} // namespace sentei::ui
