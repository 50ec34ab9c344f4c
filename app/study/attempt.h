#pragma once

#include <QDateTime>
#include <QString>

namespace sentei::study {

/// One marked answer, as the history keeps it.
struct Attempt {
    /// Unique among all machines, so that histories can be merged.
    QString id;
    QDateTime time;
    /// With the seed, it makes the question again.
    QString kind;
    int seed = 0;
    /// A choice's letter, or the text that was typed.
    QString given;
    bool isRight = false;
    QString mistake;

    bool operator==(const Attempt&) const = default;
};

} // namespace sentei::study
