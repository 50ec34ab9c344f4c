#include "app/drills/problem.h"

#include "app/drills/expression/derivations.h"
#include "core/data/random.h"

#include <algorithm>
#include <map>

namespace sentei::drills {

/// The `problems()` of each file in app/drills/problems, by the id of the lab that the file is named for.
/// CMake writes this function.
std::map<QString, std::vector<ProblemKind>> computedProblems();

const std::vector<ProblemKind>& allProblemKinds() {
    static const std::vector<ProblemKind> kinds = [] {
        std::map<QString, std::vector<ProblemKind>> byTopic = computedProblems();
        for (const ProblemKind& kind : derivationKinds()) {
            byTopic[kind.topic].push_back(kind);
        }
        std::vector<ProblemKind> all;
        for (const QString& topic : topicIds()) {
            for (const ProblemKind& kind : byTopic[topic]) {
                all.emplace_back(kind).topic = topic;
            }
        }
        return all;
    }();
    return kinds;
}

const ProblemKind* problemKindNamed(const QString& id) {
    const auto found = std::ranges::find(allProblemKinds(), id, &ProblemKind::id);
    return found == allProblemKinds().end() ? nullptr : &*found;
}

Problem makeProblem(const ProblemKind& kind, std::uint64_t seed) {
    Random random(seed, streamOfKind(kind.id));
    for (int draw = 0; draw < mostDraws; ++draw) {
        Problem problem = kind.ask(kind.draw(random));
        const auto complete = [&](Part& part) {
            Question& question = part.question;
            question.kind = kind.id;
            question.topic = kind.topic;
            if (question.showMe.values.empty() && !question.showMe.table) {
                question.showMe = {problem.showMe.values, problem.showMe.table, question.showMe.readout};
            }
            return completeQuestion(question, random);
        };
        if (!problem.parts.empty() && std::ranges::all_of(problem.parts, complete)) {
            problem.kind = kind.id;
            problem.topic = kind.topic;
            arrangeFigures(problem.figures);
            return problem;
        }
    }
    throw std::logic_error("no clear problem can be drawn of the kind " + kind.id.toStdString());
}

} // namespace sentei::drills
