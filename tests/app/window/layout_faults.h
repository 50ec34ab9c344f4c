#pragma once

#include <QStringList>

class QWidget;

namespace sentei::test {

/// A line for each thing in the window that cannot be read. It begins with its kind: "overlap", "elided",
/// "clipped", "small", "unnamed" (a bar) or "unlabelled" (a node of a tree of up to 16 leaves).
QStringList layoutFaults(QWidget& window);

} // namespace sentei::test
