#pragma once

#include <QStringList>

namespace sentei::study {
class Study;
}

namespace sentei::test {

class Hands;

/// The drills' screens that random clicks alone would seldom reach, as `drills:NAME`, and `drills` itself.
QStringList studyPlaces();
QString placeOf(const study::Study& study);
/// The homework and its results are written into the current folder.
void enterStudyPlace(const QString& place, study::Study& study, Hands& hands);

} // namespace sentei::test
