#pragma once

#include "app/drills/study/attempt.h"
#include "core/study/fsrs.h"

#include <map>
#include <vector>

namespace sentei::study {

/// Where the learner stands with one kind of question or problem.
struct Standing {
    fsrs::Memory memory;
    QDate lastDay;
    /// Right answers since the last wrong one.
    int streak = 0;
    QDate due;
};

struct MistakeCount {
    QString mistake;
    int count = 0;
};

struct TopicStanding {
    /// The mean over its kinds.
    double mastery = 0;
    /// How many kinds it has, how many have been answered, and how many were last answered wrongly.
    int kinds = 0;
    int met = 0;
    int missed = 0;
};

struct MockScore {
    QDateTime time;
    QString difficulty;
    int earned = 0;
    int outOf = 0;
};

/// What a history comes to on one day. Kinds and mistakes that this version lacks are passed over.
struct Progress {
    QDate today;
    /// Of the kinds that have been answered.
    std::map<QString, Standing> standings;
    /// The most frequent first.
    std::vector<MistakeCount> mistakes;
    /// The questions and problems whose last try had a wrong answer, the latest first. Those of another
    /// version of their kind cannot be made again, and are left out.
    std::vector<Attempt> missed;
    /// Oldest first.
    std::vector<MockScore> mocks;

    /// The kinds due on or before the day, the longest overdue first.
    QStringList dueBy(QDate day) const;
    /// The chance of recall 30 days from today, of which each right answer in a row vouches for a third.
    double masteryOfKind(const QString& kind) const;
    TopicStanding ofTopic(const QString& topic) const;
};

/// The local date, which turns at 4 a.m., so that a late evening is one day.
QDate studyDay(const QDateTime& time);

/// `attempts` are oldest first. `exam` may be null.
Progress progressOf(const std::vector<Attempt>& attempts, QDate today, QDate exam);

} // namespace sentei::study
