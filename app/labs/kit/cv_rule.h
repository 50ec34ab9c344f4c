#pragma once

#include "app/labs/kit/setting.h"
#include "core/data/cross_validation.h"

#include <optional>

namespace sentei::labs {

/// How a price is chosen: `manual`, `cv` or `cv-1se`. It opens on `cv`.
Setting cvRuleSetting(const QString& id, const QString& label);

/// The candidate that the rule `id` picks; nothing by hand, or with an empty curve.
std::optional<int> chosenByRule(const Scene& scene, const QString& id, const CvCurve& cv);

} // namespace sentei::labs
