#pragma once

#include <QString>

#include <optional>

namespace sentei::ui {

/// A slide's own words. Each line is a paragraph, or a bullet if it starts with "- ". Nothing else is markup.
struct PageText {
    QString text;
    /// A name from resources/formulas, or empty.
    QString formula;

    bool operator==(const PageText&) const = default;
};

/// How a slide dresses a Frame. The default is a lab as it is.
struct SlideDress {
    /// For the class, above the sentence.
    QString question;
    /// Takes the place of the Frame.
    std::optional<PageText> page;
    bool hasReadouts = true;
    /// Of the figures' type, since one or two have room for a larger.
    double figureScale = 1;
};

} // namespace sentei::ui
