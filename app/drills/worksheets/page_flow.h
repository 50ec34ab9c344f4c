#pragma once

#include <QString>

#include <functional>
#include <vector>

class QPainter;

namespace sentei::app {

/// Something to print that is never cut. Sizes are in pixels, 96 to the inch.
struct PrintBlock {
    double height = 0;
    /// With its top left corner at the painter's origin. None for empty room.
    std::function<void(QPainter&)> paint;
    /// Of its first line, from the top. 0 unless it starts with marked text.
    double baseline = 0;
};

/// Starts on a new page, and counts its pages from 1.
struct PrintSection {
    QString footer;
    /// Each stays on one page, unless it is taller than a page.
    std::vector<std::vector<PrintBlock>> groups;
};

/// Between the margins of an A4 page.
constexpr double printWidth = 656;

enum class PrintStyle { Plain, Bold, Quiet };

/// Marked text (widgets/model/marked_text.h), with its mathematics typeset.
PrintBlock markedBlock(const QString& marked, double width = printWidth,
                       PrintStyle style = PrintStyle::Plain);
/// What it takes to print it with no line broken.
double markedWidth(const QString& marked);
PrintBlock htmlBlock(const QString& html, double width = printWidth);
PrintBlock ruleBlock(double width = printWidth);
PrintBlock indented(const PrintBlock& block, double left);
PrintBlock stacked(const std::vector<PrintBlock>& blocks);
/// The baselines level, or else the top edges, and each `step` to the right of the one before.
PrintBlock sideBySide(const std::vector<PrintBlock>& blocks, double step);
/// The blocks in rows of `columns`, which share `width`.
std::vector<PrintBlock> inRows(const std::vector<PrintBlock>& blocks, int columns, double width,
                               double rowGap);

/// A PDF on A4, in the light theme.
QByteArray printSections(const QString& title, const std::vector<PrintSection>& sections);

} // namespace sentei::app
