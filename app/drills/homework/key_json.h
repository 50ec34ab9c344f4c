#pragma once

#include "app/drills/homework/homework.h"

namespace sentei::homework {

// A homework's own file is its web page, which holds the key as JSON. docs/homework-files.md gives the
// format.

/// The HTML element that holds the key. Throws `UserError` past the limits.
QString keyElement(const Homework& homework);

/// These throw `UserError`, which calls the file `name`.
Homework homeworkInPage(const QByteArray& page, const QString& name);
Homework readHomework(const QString& path);

} // namespace sentei::homework
