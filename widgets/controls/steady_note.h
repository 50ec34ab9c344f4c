#pragma once

#include <QWidget>

class QLabel;

namespace sentei::ui {

/// Holds a label that changes in a drag. Any new text in a bare label is wrapped to many trial widths, and
/// has its whole panel laid out and painted again; here only a change of height does. It is hidden with its
/// label.
class SteadyNote : public QWidget {
public:
    explicit SteadyNote(QLabel* label);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    QLabel* label_;
};

} // namespace sentei::ui
