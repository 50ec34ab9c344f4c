#pragma once

#include "app/common/translation.h"

#include <QDateTime>
#include <QString>

namespace sentei::study {

SENTEI_TRANSLATION_CONTEXT(History)

/// One marked answer to a question, or to a part of a problem, as the history keeps it.
struct Attempt {
    /// Unique among all machines, so that histories can be merged.
    QString id;
    QDateTime time;
    /// With the seed, it makes the question again.
    QString kind;
    int seed = 0;
    /// A choice's letter, or the text that was typed. Empty for “I don’t know”, and for a mock exam's blank.
    QString given;
    bool isRight = false;
    QString mistake;
    /// The kind's, when it was asked. Under another, the seed may give another question.
    int version = 1;
    /// From 1. A single question is part 1 of 1.
    int part = 1;
    int parts = 1;
    /// What it is worth.
    int marks = 1;
    bool followsOwnSlip = false;
    /// How many were seen first.
    int hints = 0;
    /// The id and the difficulty of the mock exam that it was given in, if any.
    QString mock;
    QString difficulty;

    /// It counts in the exam's score, but says nothing of what is remembered: time may have run out.
    bool isLeftBlank() const { return !mock.isEmpty() && given.isEmpty(); }
    bool operator==(const Attempt&) const = default;
};

} // namespace sentei::study
