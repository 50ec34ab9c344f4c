#pragma once

#include "widgets/controls/control.h"

class QLineEdit;
class QScrollArea;
class QToolButton;

namespace sentei::ui {

/// A form for one new row. A field that the user has not set shows its typical value, faintly. A long form
/// scrolls, under a box that finds columns by name.
class CaseControl : public Control {
    Q_OBJECT

public:
    explicit CaseControl(const Parameter& declared);

protected:
    void showValue(const Value& value, const ControlHint& hint) override;
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Line {
        /// Its place in `fields_`.
        int field = 0;
        QLabel* name = nullptr;
        QWidget* editor = nullptr;
    };

    void makeLines();
    QWidget* makeEditor(int field);
    void showLines();
    void fitToFont();
    void commitTypedText(int field, QLineEdit* editor);
    void askFor(int field, const QString& value);

    QToolButton* reset_;
    QLineEdit* finder_;
    QScrollArea* scroller_;
    std::vector<CaseField> fields_;
    /// For each field, what the user gave it.
    QStringList given_;
    std::vector<Line> lines_;
};

} // namespace sentei::ui
