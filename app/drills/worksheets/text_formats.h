#pragma once

#include "app/drills/worksheets/worksheet.h"

namespace sentei::app {

/// What a topic's questions are filed under, outermost first.
QStringList foldersOf(const WorksheetVersion& version, const QString& topicTitle);
QString moodleCategory(QStringList folders);

/// A number that Moodle looks for, in plain decimals.
struct MoodleNumber {
    QString value;
    QString tolerance;
    /// Empty for the right one.
    QString mistake;
};

/// The answer and then the slips, since Moodle takes the first that matches.
std::vector<MoodleNumber> moodleNumbers(const drills::Question& question);

// These two are UTF-8, and pass over the questions that need a picture.

/// For Moodle's question bank, with a category for each topic. It is not to be given problems in parts.
QByteArray toGift(const Worksheet& sheet);

/// For Anki's text import. Importing a question again updates its note. Each part of a problem is a
/// note, whose front gives the answers to the parts before it.
QByteArray toAnki(const Worksheet& sheet);

} // namespace sentei::app
