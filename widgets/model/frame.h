#pragma once

#include "widgets/model/grid.h"
#include "widgets/model/parameter.h"
#include "widgets/model/plot.h"
#include "widgets/model/tree_diagram.h"

#include <QRectF>

#include <map>

namespace sentei::ui {

struct Figure {
    QString id;
    QString title;
    std::variant<Plot, TreeDiagram, Grid> content;
    /// Its share of the figures' room, within the unit square.
    QRectF area{0, 0, 1, 1};
    /// Stands in for a title that would give the answer away.
    QString veiledTitle;

    bool operator==(const Figure&) const = default;
};

/// A result with a stable id. The command line prints them all; the window shows those with a label.
struct Readout {
    QString id;
    /// An undefined number is NaN.
    std::variant<double, std::vector<double>, QString> value;
    QString label;
    Role role = Role::Fit;
    /// What it means or, when it is undefined, why.
    QString note;
    /// The window shows 0.25 as 25%.
    bool asPercent = false;
    bool fromTest = false;
    /// Significant digits in the window. The terminal prints at least as many, and JSON all.
    int digits = 3;

    bool operator==(const Readout&) const = default;
};

struct Formula {
    /// A name from resources/formulas.
    QString id;
    /// The same with the present numbers, as text.
    QString values;
    bool fromTest = false;

    bool operator==(const Formula&) const = default;
};

/// All that a lab shows for one scene.
struct Frame {
    enum class Progress {
        /// Only some figures, which replace those of the same ids while all else stays as it was.
        Sketch,
        /// Whole, but of the work so far.
        Partial,
        Final,
    };

    /// Reads the present state.
    QString sentence;
    /// The table and the target that the figures show. Empty for generated data.
    QString source;
    std::vector<Figure> figures;
    std::vector<Readout> readouts;
    std::vector<Formula> formulas;
    /// What the user should know about the data or the fit.
    QStringList notices;
    /// By parameter id.
    std::map<QString, ControlHint> controls;
    Progress progress = Progress::Final;
};

} // namespace sentei::ui
