#pragma once

#include "app/drills/homework/result_file.h"
#include "app/drills/study/run.h"

namespace sentei::study {

// A homework is marked from its own key, so its answers stay out of the history. The settings keep them
// between sittings.

/// With the name and the answers that were kept, at the first part that has none. Throws `UserError` for a
/// homework that this version cannot show.
Run homeworkRun(homework::Homework set, const QString& file);
/// False if the settings could not be written.
bool keepHomework(const Run& run);
bool forgetHomework(const Run& run);

homework::Result resultOf(const Run& run);

} // namespace sentei::study
