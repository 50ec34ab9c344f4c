#pragma once

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>

#include <vector>

namespace sentei::drills {
struct Question;
}

namespace sentei::ui {
struct Figure;
}

namespace sentei::app {

// What the drill screens are built from. `em` is the font's size in pixels.

/// A button that holds wrapped labels.
class DrillCard : public QAbstractButton {
public:
    enum class Tone { Plain, Accent, Warning };

    DrillCard(const QString& name, const QString& spokenText, int em, Tone tone = Tone::Plain);

    QBoxLayout* column() const { return column_; }
    /// Out of reach of the keys and the mouse, but not greyed.
    void setInert();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_;
    QBoxLayout* column_;
};

/// A thin bar, filled to `share` from the left, and to `missed` from the right in the colour of a warning.
QWidget* drillMeter(double share, int em, double missed = 0);
/// `description` is marked text, for a screen reader.
QWidget* drillFigures(const std::vector<ui::Figure>& figures, const QString& description);
/// The choice, the number or the expression that was given, as marked text.
QString givenAsMarked(const drills::Question& question, const QString& given);
/// A sheet of paper in `layout`; returns the column on it.
QBoxLayout* addDrillSheet(QBoxLayout* layout, int em);
/// A column in `layout` that scrolls if it must.
QBoxLayout* addScrollingColumn(QBoxLayout* layout, int stretch, int em);
/// `kind` is one of the style sheet's, or `main`.
QAbstractButton* addDrillButton(QBoxLayout* layout, const QString& name, const QString& text,
                                const char* kind = "drill");
/// A label that keeps to one line.
QLabel* oneLineLabel(const QString& text, const char* kind = "");

/// Makes each of these characters press the button, from anywhere on the page.
void setDrillKeys(QAbstractButton* button, const QString& keys);
QAbstractButton* buttonForKey(const QWidget& screen, QChar key);
/// Enter presses the focused button or, if there is none, the one with this key.
constexpr QChar enterKey = u'\r';
constexpr QChar escapeKey = u'\x1b';

/// What the page adds to the window's style sheet.
QString drillStyleSheet(int em);

} // namespace sentei::app
