#pragma once

#include "widgets/model/parameter.h"

#include <QScrollArea>

class QHBoxLayout;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace sentei::ui {

class Control;

/// Makes Tab go through a layout in its order, and not in the order in which its widgets were made.
void orderTabStopsOf(const QLayout& layout);

/// A lab's controls in a column: the main ones, the rest under More, then the notices.
class ControlPanel : public QScrollArea {
    Q_OBJECT

public:
    ControlPanel();

    /// These stay, whichever lab is open.
    void addAtTop(QWidget* lasting);
    void addAbove(QWidget* lasting);
    void addBesideMore(QWidget* lasting);
    void addBelow(QWidget* lasting);

    /// Wide enough for paragraphs.
    void setWide(bool wide);
    void clear();
    void addControl(const Parameter& parameter, bool underMore);
    void orderTabStops();
    /// Does nothing for a parameter that has no control.
    void setState(const QString& id, bool applies, const Value& value, const ControlHint& hint);
    /// Shades these controls and no others.
    void shade(const QStringList& ids);
    void setNotices(const QStringList& notices);
    /// Sweeps that slider, and stops all others.
    void play(const QString& id);

signals:
    void edited(const QString& id, const sentei::ui::Value& value);
    void resetAsked(const QString& id);
    void dragChanged(bool dragging);
    void refused(const QString& message);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showMore(bool shown);
    void fitToFont();

    QVBoxLayout* column_;
    QVBoxLayout* main_;
    QHBoxLayout* moreRow_;
    QWidget* more_;
    QToolButton* moreButton_;
    QVBoxLayout* noticeColumn_;
    QList<QLabel*> notices_;
    std::vector<Control*> controls_;
    bool wide_ = false;
};

} // namespace sentei::ui
