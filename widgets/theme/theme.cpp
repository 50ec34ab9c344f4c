#include "widgets/theme/theme.h"

#include "widgets/model/heat.h"
#include "widgets/theme/amount_colour.h"

#include <QGuiApplication>
#include <QSize>

#include <algorithm>
#include <array>
#include <cmath>

namespace sentei::ui {
namespace {

constexpr QRgb orange = 0xE69F00;
constexpr QRgb skyBlue = 0x56B4E9;
constexpr QRgb green = 0x009E73;
constexpr QRgb darkYellow = 0xC9B800; // Okabe and Ito's own yellow is lost on white.
constexpr QRgb blue = 0x0072B2;
constexpr QRgb vermilion = 0xD55E00;
constexpr QRgb purple = 0xCC79A7;

Look presentLook = Look::Light;
bool linesAreBold = false;

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return static_cast<int>(std::lround(a + (b - a) * share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor heatColour(double level) {
    const double signedLevel = std::isnan(level) ? 0 : 2 * std::clamp(level, 0.0, 1.0) - 1;
    return blend(QColor(presentLook == Look::Dark ? 0x5A5C60 : 0xE4E2DC), signedLevel < 0 ? blue : vermilion,
                 std::abs(signedLevel));
}

QColor colourOfRole(const Style& style) {
    static constexpr std::array<QRgb, 8> categories{skyBlue,    vermilion, green,  purple,
                                                    darkYellow, blue,      orange, 0x6B7280};
    switch (style.role) {
    case Role::Fit:
        return theme().ink;
    case Role::Rival:
        return skyBlue;
    case Role::Train:
        return blue;
    case Role::Test:
        return orange;
    case Role::CrossValidation:
        return purple;
    case Role::Truth:
        return green;
    case Role::Price:
        return vermilion;
    case Role::Category:
        return categories.at(static_cast<std::size_t>(style.index) % categories.size());
    case Role::Heat:
        return isAmount(style) ? amountColour(style.level, presentLook == Look::Dark)
                               : heatColour(style.level);
    case Role::Neutral:
        break;
    }
    return 0x7C8491;
}

} // namespace

void setLook(Look chosen) {
    presentLook = chosen;
}

Look look() {
    return presentLook;
}

void setBoldLines(bool bold) {
    linesAreBold = bold;
}

const Theme& theme() {
    static const std::array<Theme, 3> themes{{
        {.paper = 0xFFFFFF,
         .panel = 0xF4F5F7,
         .ink = 0x16191F,
         .quietInk = 0x565E6B,
         .rule = 0xC9CED6,
         .grid = 0xEBEDF0,
         .accent = blue,
         .highlight = 0xF0E442,
         .warning = 0xA63C00},
        {.paper = 0x14171C,
         .panel = 0x1F232B,
         .ink = 0xF0F2F5,
         .quietInk = 0xB0B8C4,
         .rule = 0x555E6D,
         .grid = 0x2E343F,
         .accent = skyBlue,
         .highlight = 0x6B6410,
         .warning = 0xFFA070},
        {.paper = 0xFFFFFF,
         .panel = 0xFFFFFF,
         .ink = QColor(Qt::black),
         .quietInk = 0x1A1A1A,
         .rule = 0x555555,
         .grid = 0xBBBBBB,
         .accent = 0x003F73,
         .highlight = 0xF0E442,
         .warning = 0x8A2800},
    }};
    return themes.at(static_cast<std::size_t>(presentLook));
}

QPalette themePalette() {
    const Theme& colours = theme();
    QPalette palette(colours.panel, colours.panel);
    palette.setColor(QPalette::Base, colours.paper);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.paper);
    palette.setColor(QPalette::PlaceholderText, colours.quietInk);
    return palette;
}

QColor markColour(const Style& style) {
    // Hues stay, so that they can still be named; only those too near the paper move towards the ink.
    const QColor colour = colourOfRole(style);
    const int lightness = qGray(colour.rgb());
    const bool isTooFaint = (presentLook == Look::Dark && lightness < 110) ||
                            (presentLook == Look::HighContrast && lightness > 125);
    return isTooFaint && style.role != Role::Heat ? blend(colour, theme().ink, 0.2) : colour;
}

QColor textColour(const Style& style) {
    const QColor colour = markColour(style);
    return blend(colour, theme().ink,
                 std::abs(qGray(colour.rgb()) - qGray(theme().paper.rgb())) < 130 ? 0.32 : 0.1);
}

QColor fillColour(const Style& style) {
    static constexpr std::array strengths{0.08, 0.2, 0.3, 1.0};
    const double strength = strengths.at(static_cast<std::size_t>(style.emphasis));
    return blend(theme().paper, markColour(style),
                 style.role == Role::Heat ? std::min(1.0, 2 * strength) : strength);
}

QPen markPen(const Style& style, double em) {
    static constexpr std::array widths{0.0, 0.1, 0.17, 0.23};
    QColor colour = markColour(style);
    if (style.emphasis == Emphasis::Faint) {
        // A hairline is one device pixel wide, so on a dense screen it needs more ink to be seen.
        colour.setAlphaF(std::min(1.0F, 0.5F * static_cast<float>(qGuiApp->devicePixelRatio())));
    }
    const double weight = linesAreBold || presentLook == Look::HighContrast ? 1.35 : 1;
    QPen pen(colour, weight * widths.at(static_cast<std::size_t>(style.emphasis)) * em, Qt::SolidLine,
             Qt::SquareCap, Qt::BevelJoin);
    if (style.dashed || style.role == Role::Truth) {
        pen.setCapStyle(Qt::FlatCap);
        pen.setDashPattern({3.5, 2.2});
    }
    return pen;
}

QFont scaledFont(const QFont& base, double factor, QFont::Weight weight) {
    QFont font = base;
    font.setPixelSize(std::max(1, static_cast<int>(std::lround(base.pixelSize() * factor))));
    font.setWeight(weight);
    // Shaping was a sixth of a frame's time, and neither English nor Japanese needs it. It also picks
    // variants of − and = that stand for no character, and so are lost from text copied out of a PDF.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QString shortenedName(const QString& name, const QFontMetricsF& metrics, double width) {
    const bool isLevel = name.contains(u'=') && !name.contains(u" =");
    return metrics.elidedText(name, isLevel ? Qt::ElideLeft : Qt::ElideMiddle, width);
}

int emForWindow(QSize size) {
    const double growth = std::min(size.width() / 1280.0, size.height() / 720.0);
    return std::max(11, static_cast<int>(std::lround(14 * std::pow(growth, 0.85))));
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace sentei::ui
