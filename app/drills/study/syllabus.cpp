#include "app/drills/study/syllabus.h"

#include "app/drills/homework/homework.h"

#include <QHash>

#include <algorithm>

namespace sentei::study {

const std::vector<Subject>& allSubjects() {
    static const std::vector<Subject> subjects = [] {
        std::vector<Subject> all;
        for (const drills::Kind& kind : drills::allKinds()) {
            all.push_back({kind.id, kind.topic, kind.version, &kind});
        }
        for (const drills::ProblemKind& kind : drills::allProblemKinds()) {
            all.push_back({kind.id, kind.topic, kind.version});
        }
        const QStringList topics = drills::topicIds();
        std::ranges::stable_sort(all, {}, [&](const Subject& each) { return topics.indexOf(each.topic); });
        return all;
    }();
    return subjects;
}

const Subject* subjectNamed(const QString& id) {
    static const QHash<QString, const Subject*> byId = [] {
        QHash<QString, const Subject*> all;
        for (const Subject& subject : allSubjects()) {
            all[subject.id] = &subject;
        }
        return all;
    }();
    return byId.value(id);
}

bool isDerivation(const Subject& subject) {
    static QHash<QString, bool> known;
    if (subject.isProblem() && !known.contains(subject.id)) {
        known[subject.id] = std::ranges::any_of(problemOf(subject.id, 0).parts, [](const drills::Part& part) {
            return part.question.form == drills::Form::Expression;
        });
    }
    return known.value(subject.id);
}

drills::Problem problemOf(const QString& kind, int seed) {
    if (const drills::ProblemKind* problem = drills::problemKindNamed(kind)) {
        return drills::makeProblem(*problem, seed);
    }
    return homework::asProblem(drills::makeQuestion(drills::kindNamed(kind), seed));
}

} // namespace sentei::study
