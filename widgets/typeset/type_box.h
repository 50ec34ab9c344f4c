#pragma once

#include <QFont>
#include <QPainterPath>

#include <vector>

class QPainter;

namespace sentei::ui {

/// Type that has been set. Its origin is the left end of its baseline, and y runs down.
struct TypeBox {
    struct Letters {
        QPointF origin;
        QString text;
        QFont font;
        /// A font's size is a whole number of pixels, and that of a script is not.
        double scale = 1;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Letters> letters;
    /// Filled: rules, radicals and tall brackets.
    std::vector<QPainterPath> shapes;

    double height() const { return ascent + descent; }
    /// Adds `part` with its origin at `origin`, and grows to hold it.
    void place(const TypeBox& part, QPointF origin);
    void append(const TypeBox& part) { place(part, {width, 0}); }
    void draw(const QPainterPath& shape);
    TypeBox scaled(double factor) const;
    /// With its top left corner at the painter's origin.
    void paint(QPainter& painter, const QColor& ink) const;
};

} // namespace sentei::ui
