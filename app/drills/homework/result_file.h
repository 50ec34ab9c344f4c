#pragma once

#include "app/drills/homework/homework.h"

namespace sentei::homework {

/// What a student hands in. It holds no marks: only the homework's key gives those.
struct Result {
    static constexpr int longestName = 100;
    static constexpr int longestAnswer = 60;

    QString name;
    /// For each task, a letter or the typed text for each part; empty where there is no answer.
    QList<QStringList> answers;

    bool operator==(const Result&) const = default;
};

/// One line of JSON in ASCII, which no editor's encoding can spoil. resources/web/answer_book.js writes the
/// same.
QByteArray resultBytes(const Homework& homework, const Result& result);

/// Takes the text as people save it: in UTF-8 or, with its mark, UTF-16; with its line broken; with spaces or
/// words around it. These throw `UserError` for a damaged result, and for one of another homework.
Result resultIn(const QByteArray& bytes, const QString& path, const Homework& homework);
Result readResult(const QString& path, const Homework& homework);

} // namespace sentei::homework
