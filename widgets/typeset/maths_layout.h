#pragma once

#include "widgets/typeset/type_box.h"

namespace sentei::ui {

/// What stands between $ and $, set to go with words of `pixelSize`. A line may break between the boxes, each
/// of which ends with a relation, an operator or a comma, and the space after it.
std::vector<TypeBox> typesetMaths(const QString& source, double pixelSize);

} // namespace sentei::ui
