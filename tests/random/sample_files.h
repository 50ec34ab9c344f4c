#pragma once

#include <QStringList>

namespace sentei::test {

class Hands;

/// Fills the current folder with tables, scenes and lessons: sound, awkward and broken.
void writeSampleFiles(Hands& hands);

/// Those, and whatever has been saved beside them.
QStringList sampleFiles();

/// A table of columns of every kind, as text.
QByteArray randomTable(Hands& hands, int rows);

} // namespace sentei::test
