#pragma once

#include "widgets/model/frame.h"

namespace sentei::app {

/// A figure's numbers, as UTF-8 with the mark that Excel needs. No text in it can run as a formula. A
/// `source` goes in one more column, since CSV has no comments.
QByteArray toCsv(const ui::Figure& figure, const QString& source = {});

/// One line for each leaf, under a comment that gives the Frame's `source`, if it has one.
QByteArray toRules(const ui::TreeDiagram& tree, const QString& source);
/// For Graphviz, with the source as its caption.
QByteArray toDot(const ui::TreeDiagram& tree, const QString& source);

} // namespace sentei::app
