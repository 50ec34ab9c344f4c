#pragma once

#include "widgets/model/value.h"

#include <QStringList>

#include <vector>

namespace sentei::ui {

/// What the user has chosen to paint with.
struct Brush {
    bool erases = false;
    int classIndex = 0;
    /// For a plane of numbers: from 0 for the palette's `low` to 1 for its `high`.
    double share = 1;

    bool operator==(const Brush&) const = default;
};

/// What there is to paint with. Where the target runs up the plot, there is nothing to choose.
struct Palette {
    QString target;
    QStringList classes;
    bool mayAddClass = false;
    bool hasValues = false;
    double low = 0;
    double high = 1;

    double valueAt(double share) const { return low * (1 - share) + high * share; }

    bool operator==(const Palette&) const = default;
};

/// A stretch of a stroke, in the plot's values.
struct Sweep {
    /// Evenly spaced along the pointer's way.
    std::vector<Xy> dabs;
    /// The brush's radius along each axis.
    Xy reach;
    /// By the right button, whatever the brush.
    bool erases = false;
};

} // namespace sentei::ui
