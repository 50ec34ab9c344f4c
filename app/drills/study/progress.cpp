#include "app/drills/study/progress.h"

#include "app/drills/pools.h"
#include "app/drills/study/syllabus.h"

#include <QHash>

#include <algorithm>
#include <ranges>
#include <set>

namespace sentei::study {
namespace {

int daysSince(QDate earlier, QDate later) {
    return static_cast<int>(std::max<qint64>(0, earlier.daysTo(later)));
}

QDate dueDay(const Standing& standing, QDate today, QDate exam) {
    const QDate due = standing.lastDay.addDays(fsrs::intervalDays(standing.memory));
    if (!exam.isValid() || exam < today || due <= exam || standing.lastDay >= exam) {
        return due;
    }
    return std::max(exam.addDays(-1), standing.lastDay.addDays(1));
}

/// One try at a question or a whole problem, and the answer that settled it.
struct Outcome {
    const Attempt* attempt;
    fsrs::Grade grade;

    bool isRight() const { return grade != fsrs::Grade::Again; }
};

/// A problem is settled by its first wrong part, or else by its last. One that was left half done, with
/// nothing wrong, has no outcome.
std::vector<Outcome> outcomesOf(const std::vector<Attempt>& attempts) {
    struct Tally {
        int lastPart = 0;
        int right = 0;
        int wrong = 0;
        bool wasHinted = false;
    };
    std::map<std::pair<QString, int>, Tally> tallies;
    std::vector<Outcome> outcomes;
    for (const Attempt& attempt : attempts) {
        if (subjectNamed(attempt.kind) == nullptr) {
            continue;
        }
        Tally& tally = tallies[{attempt.kind, attempt.seed}];
        if (attempt.part <= tally.lastPart) {
            tally = {};
        }
        tally.lastPart = attempt.part;
        tally.wasHinted = tally.wasHinted || attempt.hints > 0;
        if (attempt.isRight && ++tally.right == attempt.parts) {
            outcomes.push_back({&attempt, tally.wasHinted ? fsrs::Grade::Hard : fsrs::Grade::Good});
        } else if (!attempt.isRight && !attempt.isLeftBlank() && ++tally.wrong == 1) {
            outcomes.push_back({&attempt, fsrs::Grade::Again});
        }
    }
    return outcomes;
}

void addToStanding(Standing& standing, const Outcome& outcome) {
    const QDate day = studyDay(outcome.attempt->time);
    standing.memory = standing.lastDay.isValid()
                          ? fsrs::nextMemory(standing.memory, daysSince(standing.lastDay, day), outcome.grade)
                          : fsrs::firstMemory(outcome.grade);
    standing.lastDay = day;
    standing.streak = outcome.isRight() ? standing.streak + 1 : 0;
}

std::vector<MockScore> mockScores(const std::vector<Attempt>& attempts) {
    QHash<QString, std::size_t> places;
    std::vector<MockScore> scores;
    for (const Attempt& attempt : attempts) {
        if (attempt.mock.isEmpty() || attempt.marks < 1) {
            continue;
        }
        if (!places.contains(attempt.mock)) {
            places[attempt.mock] = scores.size();
            scores.push_back({attempt.time, attempt.difficulty});
        }
        MockScore& score = scores[places[attempt.mock]];
        score.earned += attempt.isRight ? attempt.marks : 0;
        score.outOf += attempt.marks;
    }
    return scores;
}

std::vector<MistakeCount> countMistakes(const std::vector<Attempt>& attempts) {
    std::map<QString, int> counts;
    for (const Attempt& attempt : attempts) {
        if (drills::mistakeNamed(attempt.mistake) != nullptr) {
            ++counts[attempt.mistake];
        }
    }
    std::vector<MistakeCount> mistakes;
    mistakes.reserve(counts.size());
    for (const auto& [mistake, count] : counts) {
        mistakes.push_back({mistake, count});
    }
    std::ranges::stable_sort(mistakes, std::greater(), &MistakeCount::count);
    return mistakes;
}

} // namespace

QDate studyDay(const QDateTime& time) {
    constexpr int firstHour = 4;
    const QDateTime local = time.toLocalTime();
    return local.date().addDays(local.time().hour() < firstHour ? -1 : 0);
}

Progress progressOf(const std::vector<Attempt>& attempts, QDate today, QDate exam) {
    Progress progress{.today = today, .mistakes = countMistakes(attempts), .mocks = mockScores(attempts)};
    const std::vector<Outcome> outcomes = outcomesOf(attempts);
    for (const Outcome& outcome : outcomes) {
        addToStanding(progress.standings[outcome.attempt->kind], outcome);
    }
    for (auto& [kind, standing] : progress.standings) {
        standing.due = dueDay(standing, today, exam);
    }
    std::set<std::pair<QString, int>> met;
    for (const Outcome& outcome : std::views::reverse(outcomes)) {
        const Attempt& attempt = *outcome.attempt;
        if (subjectNamed(attempt.kind)->version == attempt.version &&
            met.emplace(attempt.kind, attempt.seed).second && !outcome.isRight()) {
            progress.missed.push_back(attempt);
        }
    }
    return progress;
}

QStringList Progress::dueBy(QDate day) const {
    QStringList kinds;
    for (const auto& [kind, standing] : standings) {
        if (standing.due <= day) {
            kinds << kind;
        }
    }
    std::ranges::stable_sort(kinds, {},
                             [this](const QString& kind) { return standings.at(kind).due.toJulianDay(); });
    return kinds;
}

double Progress::masteryOfKind(const QString& kind) const {
    constexpr int daysAhead = 30;
    constexpr double fullStreak = 3;
    const auto found = standings.find(kind);
    if (found == standings.end()) {
        return 0;
    }
    const Standing& standing = found->second;
    return std::min(1.0, standing.streak / fullStreak) *
           fsrs::recallChance(standing.memory, daysSince(standing.lastDay, today) + daysAhead);
}

TopicStanding Progress::ofTopic(const QString& topic) const {
    TopicStanding sum;
    for (const Subject& subject : allSubjects()) {
        if (subject.topic != topic) {
            continue;
        }
        ++sum.kinds;
        if (const auto found = standings.find(subject.id); found != standings.end()) {
            ++sum.met;
            sum.missed += found->second.streak == 0 ? 1 : 0;
            sum.mastery += masteryOfKind(subject.id);
        }
    }
    sum.mastery /= std::max(1, sum.kinds);
    return sum;
}

} // namespace sentei::study
