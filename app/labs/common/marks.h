#pragma once

#include "app/labs/kit/vocabulary.h"
#include "core/data/cross_validation.h"

#include <array>
#include <span>

namespace sentei::labs {

// Small pieces that many figures are built from.

/// The least and the greatest of the finite values added so far.
struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    Extent& add(double value);
    Extent& add(std::span<const double> values);
    /// A linear axis over it, with `margin` of its span spare at each end. An extent of one value is widened.
    Axis axis(const QString& title, double margin = 0.05) const;
};

std::vector<Xy> zipped(std::span<const double> x, std::span<const double> y);
Xy toPoint(std::array<double, 2> pair);
std::vector<Xy> toPoints(const std::vector<std::array<double, 2>>& pairs);
/// "(1.2, 0.5)".
QString pointText(Xy point);
/// `count` values from `from` to `to`, ends included.
std::vector<double> evenlySpaced(double from, double to, int count);

/// Smaller dots for more points.
Emphasis emphasisForCount(std::size_t count);

/// Lights one coded column in every figure.
Link linkOfColumn(int column);

/// The indices of the rows to draw: all up to 20,000, and past that an even sample of 10,000.
std::vector<int> drawnRows(std::size_t count);
/// Says so in the frame's notices, if only a sample of `count` rows is drawn.
void noteDrawnSample(Frame& frame, std::size_t count);

/// Dots for the drawn rows, each linked to its row number.
Dots rowDots(Role role, const QString& name, std::span<const double> x, std::span<const double> y,
             const std::vector<int>& rows);

/// A line at the present value of the parameter on the x axis.
Guide presentValue(double at, const QString& label = {});
/// A dashed line across the plot, at a height to compare with.
Guide levelGuide(Role role, double at, const QString& label = {});

/// A large hollow dot, for the user to take hold of if it has a handle.
Dots hollowDot(Role role, Xy at, const QString& handle = {});
/// Adds a dot, and `text` beside it in the same colour.
void markPoint(Plot& plot, Style style, Xy at, const QString& text, Dots::Form form = Dots::Form::Solid);

/// Adds the cross-validated error with bars of one standard error, and marks the minimum and the
/// one-standard-error choice. `x` has one entry for each candidate.
void addCrossValidation(Plot& plot, std::span<const double> x, const CvCurve& cv);

/// The names that error curves have in every legend.
QString trainName();
QString testName();
QString crossValidationName();

} // namespace sentei::labs
