#include "widgets/theme/theme.h"

#include <QRegularExpression>

#include <cmath>

namespace sentei::ui {
namespace {

// Lengths are in em, and colours are the theme's by name; both are filled in below.
constexpr auto styleSheetSource = R"(
* { font-family: "Inter", "Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans", "Segoe UI", sans-serif; font-size: 1em; color: @ink; }
*:disabled { color: @rule; }
QMainWindow, QDialog, QMenuBar, QScrollArea, #panel { background: @panel; border: none; }
QMenuBar { border-bottom: 1px solid @grid; }
QMenu, QToolTip, QAbstractItemView { background: @paper; }
QAbstractItemView { selection-background-color: @accent; selection-color: @paper; }
QComboBox, QComboBox QAbstractItemView { selection-background-color: @grid; selection-color: @ink; }
QMenu { border: 1px solid @rule; }
QMenu::item:selected, QMenuBar::item:selected { background: @grid; }
QLabel[kind="heading"] { color: @quietInk; font-size: 0.8em; font-weight: 600; }
QLabel[kind="title"] { font-size: 1.15em; font-weight: 600; }
QLabel[kind="task"] { color: @accent; font-weight: 600; }
QLabel[kind="note"] { color: @quietInk; font-size: 0.86em; }
QLabel[kind="error"] { color: @warning; }
QLabel[kind="pointer"] { background: @highlight; padding: 0.4em; }
QWidget[shaded="true"] { background: @highlight; }
QLabel[kind="news"] { background: @ink; color: @paper; border-radius: 0.4em; padding: 0.5em 1em; }
QFrame#banner { background: @paper; border: 2px solid @warning; border-radius: 0.4em; }

QListWidget#labs { background: @panel; border: none; outline: none; padding: 0.4em; }
QListWidget#labs::item { padding: 0.1em 0.3em; border-radius: 0.35em; }
QListWidget#labs::item:hover:enabled { background: @grid; }
QListWidget#labs::item:selected:enabled { background: @accent; color: @paper; }
QListWidget#labs::item:disabled { padding: 0.35em 0 0 0; }

QLineEdit { background: @paper; border: 1px solid @rule; border-radius: 0.3em; padding: 0.08em 0.2em; }
QLineEdit:focus { border-color: @accent; }
QToolButton { background: @paper; border: 1px solid @rule; border-radius: 0.3em; padding: 0.2em 0.1em; }
QToolButton[kind="flat"] { background: transparent; border-color: transparent; padding: 0; }
QToolButton[kind="link"] { background: transparent; border-color: transparent; padding: 0; color: @accent; }
QToolButton[kind="heading"] {
    background: transparent; border-color: transparent; padding: 0; color: @quietInk; font-size: 0.8em; font-weight: 600;
}
QToolButton[kind="roomy"] { padding: 0.2em 0.4em; }
QToolButton[kind="tool"] { padding: 0.15em 0.3em; border-width: 2px; }
QToolButton[kind="tool"]:checked { background: @grid; border-color: @accent; }
QToolButton:hover, QToolButton:focus { border-color: @accent; }
QToolButton[kind="segment"] { font-size: 0.9em; padding: 0.25em 0; }
QToolButton[kind="segment"]:checked { background: @accent; border-color: @accent; color: @paper; }
QToolButton[kind="segment"]:checked:focus { border-color: @ink; }

QSlider { min-height: 1.4em; }
QSlider::groove:horizontal { height: 0.3em; background: @rule; border-radius: 0.14em; }
QSlider::sub-page:horizontal { background: @accent; border-radius: 0.14em; }
QSlider::handle:horizontal {
    background: @paper; border: 2px solid @accent; width: 0.86em; margin: -0.43em 0; border-radius: 0.52em;
}
QSlider::handle:horizontal:focus, QSlider::handle:horizontal:hover { background: @accent; }
QCheckBox::indicator:unchecked, QTableView::indicator:unchecked { background: @paper; border: 1px solid @rule; border-radius: 2px; }
QProgressDialog QProgressBar { background: @paper; border: 1px solid @rule; text-align: center; }
QProgressDialog QProgressBar::chunk { background: @rule; }
QProgressBar#busy { background: @grid; border: none; }
QProgressBar#busy::chunk { background: @accent; }
)";

} // namespace

QString windowStyleSheet(int em) {
    QString sheet = QString::fromUtf8(styleSheetSource);
    static const QRegularExpression length(QStringLiteral(R"(([\d.]+)em\b)"));
    for (auto match = length.match(sheet); match.hasMatch();
         match = length.match(sheet, match.capturedStart())) {
        const long pixels = std::lround(match.captured(1).toDouble() * em);
        sheet.replace(match.capturedStart(), match.capturedLength(), QString::number(pixels) + "px");
    }
    const Theme& colours = theme();
    for (const auto& [name, colour] : {std::pair{"@paper", colours.paper},
                                       {"@panel", colours.panel},
                                       {"@ink", colours.ink},
                                       {"@quietInk", colours.quietInk},
                                       {"@rule", colours.rule},
                                       {"@grid", colours.grid},
                                       {"@accent", colours.accent},
                                       {"@warning", colours.warning}}) {
        sheet.replace(name, colour.name());
    }
    sheet.replace("@highlight", colours.highlight.name(QColor::HexArgb));
    return sheet;
}

} // namespace sentei::ui
