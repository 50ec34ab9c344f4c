#pragma once

#include "widgets/model/frame.h"

namespace sentei::app {

/// A figure's numbers, as UTF-8 with the mark that Excel needs. No text in it can run as a formula.
QByteArray toCsv(const ui::Figure& figure);

/// One line for each leaf.
QByteArray toRules(const ui::TreeDiagram& tree);
/// For Graphviz.
QByteArray toDot(const ui::TreeDiagram& tree);

} // namespace sentei::app
