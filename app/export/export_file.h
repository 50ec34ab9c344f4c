#pragma once

#include "app/export/picture.h"

namespace sentei::app {

/// Such as `hitters-log_Salary-tree`, with no suffix. The table's name and the target may be empty.
QString suggestedFileName(const QString& table, const QString& target, const QString& what);

/// Saves the picture in the format that the path's suffix names: png, svg or pdf; csv for a figure's
/// numbers; txt or dot for a tree. With no figure chosen, the last three take the first that suits.
/// Throws `UserError`, and then any old file is left whole.
void exportFile(const Picture& picture, const QString& path);

} // namespace sentei::app
