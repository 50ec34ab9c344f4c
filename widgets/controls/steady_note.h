#pragma once

#include <QWidget>

#include <map>

class QLabel;

namespace sentei::ui {

/// Holds a label that changes in a drag. Any new text in a bare label is wrapped to many trial widths, and
/// has its whole panel laid out and painted again; here only a change of height does. It is hidden with its
/// label.
class SteadyNote : public QWidget {
public:
    explicit SteadyNote(QLabel* label);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    QLabel* label_;
    /// A layout asks for the same ones over and over.
    mutable std::map<int, int> heightsByWidth_;
    mutable std::pair<QString, QFont> measured_;
};

} // namespace sentei::ui
