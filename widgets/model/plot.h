#pragma once

#include "widgets/model/style.h"
#include "widgets/model/value.h"

#include <optional>
#include <vector>

namespace sentei::ui {

struct Tick {
    double at = 0;
    QString text;

    bool operator==(const Tick&) const = default;
};

struct Axis {
    enum class Scale {
        Linear,
        /// Linear, with ticks on whole numbers only.
        Whole,
        Log,
        /// Linear within ±`linearWithin` and logarithmic outside, so that 0 and both signs have a place.
        SignedLog,
        /// Linear in days since 1970-01-01, with ticks on the calendar.
        Date,
    };

    QString title;
    /// The values at the left or bottom, and at the right or top. `from` may be the larger.
    double from = 0;
    double to = 1;
    Scale scale = Scale::Linear;
    double linearWithin = 1;
    /// Replaces the automatic ticks, as for names. Those that would overlap are left out.
    std::vector<Tick> ticks;

    bool operator==(const Axis&) const = default;
};

// In every mark, a `name` puts it in the legend, and a `handle` lets the user take hold of it.
// Coordinates may be anything: the view breaks a line at NaN, and clips the rest.

struct Curve {
    Style style;
    QString name;
    std::vector<Xy> points;
    /// Draws the role's marker on each point.
    bool marked = false;
    Link link;
    QString handle;
    QString tip;

    bool operator==(const Curve&) const = default;
};

struct Dots {
    enum class Form {
        Solid,
        Hollow,
        /// A circle around whatever is there.
        Ring,
        Cross,
    };

    Style style;
    QString name;
    std::vector<Xy> points;
    Form form = Form::Solid;
    /// One for each point, or none.
    std::vector<Link> links;
    QString handle;
    /// Whether the handle is dragged, or only clicked.
    bool movable = true;

    bool operator==(const Dots&) const = default;
};

struct Segments {
    enum class Ends { Plain, Capped, Arrow };

    Style style;
    QString name;
    std::vector<std::pair<Xy, Xy>> lines;
    Ends ends = Ends::Plain;
    Link link;

    bool operator==(const Segments&) const = default;
};

/// A filled polygon: a tint, outlined when its emphasis is `Normal`, and solid when `Strong`.
/// Its handle is its edge.
struct Region {
    Style style;
    QString name;
    std::vector<Xy> outline;
    Link link;
    QString handle;
    QString tip;

    bool operator==(const Region&) const = default;
};

inline std::vector<Xy> rectangle(Xy corner, Xy opposite) {
    return {corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}};
}

/// A line across the whole plot.
struct Guide {
    Style style{Role::Neutral, Emphasis::Light};
    double at = 0;
    bool vertical = true;
    QString label;

    bool operator==(const Guide&) const = default;
};

/// Text beside a point. The view finds it a free place; earlier labels choose first.
struct Label {
    Style style;
    Xy at;
    QString text;
    Link link;

    bool operator==(const Label&) const = default;
};

/// Lets a click or a drag along the x axis set a parameter.
struct Picker {
    QString parameter;
    /// Each x that can be picked, with the value that it sets. With none, the value is x itself.
    std::vector<Xy> stops;

    bool operator==(const Picker&) const = default;
};

/// The numbers that `Role::Heat` stands for, at its levels 0 and 1.
struct HeatKey {
    QString title;
    double from = 0;
    double to = 1;

    bool operator==(const HeatKey&) const = default;
};

/// The columns that a plot's axes show in their own units, so that rows can be painted on it.
struct Canvas {
    QString xColumn;
    /// A second feature, or the target.
    QString yColumn;

    bool operator==(const Canvas&) const = default;
};

struct Plot {
    Axis x;
    Axis y;
    /// One unit is as long on both axes; the view widens a range to fill its room.
    bool equalAspect = false;
    bool axesHidden = false;

    // Drawn in this order.
    std::vector<Region> regions;
    std::vector<Guide> guides;
    std::vector<Segments> segments;
    std::vector<Curve> curves;
    std::vector<Dots> dots;
    std::vector<Label> labels;

    /// Names in the right margin at the height `at.y`, spread apart. The first that fit are shown.
    std::vector<Label> marginLabels;
    /// A second row of ticks above the plot.
    std::vector<Tick> topTicks;

    Picker picker;
    /// The handle that gestures on empty space are sent with.
    QString backgroundHandle;
    /// Whether the background is dragged, as to turn a 3-D view, or only clicked.
    bool backgroundMovable = false;

    std::optional<HeatKey> heatKey;
    std::optional<Canvas> canvas;

    bool operator==(const Plot&) const = default;
};

} // namespace sentei::ui
