#include "app/drills/worksheets/worksheet.h"

#include "app/common/language.h"
#include "app/common/translation.h"
#include "app/common/user_error.h"
#include "app/drills/dealer.h"
#include "core/data/random.h"

#include <QSet>

#include <algorithm>

namespace sentei::app {
namespace {

using drills::Kind;
using drills::ProblemKind;

/// Every kind once: one of each topic, then a second of each topic that has one, and so on.
template <typename AnyKind>
std::vector<const AnyKind*> dealtByTopic(const std::vector<const AnyKind*>& kinds, Random& random) {
    std::map<QString, int> taken;
    std::multimap<int, const AnyKind*> byRound;
    for (const int index : random.permutation(static_cast<int>(kinds.size()))) {
        byRound.emplace(taken[kinds[index]->topic]++, kinds[index]);
    }
    std::vector<const AnyKind*> dealt;
    dealt.reserve(byRound.size());
    for (const auto& [round, kind] : byRound) {
        dealt.push_back(kind);
    }
    return dealt;
}

/// Draws the questions or problems of one kind, each unlike those before it for as long as the kind has
/// others.
class KindSupply {
public:
    explicit KindSupply(const WorksheetPlan& plan) : seeds_(plan.seed, 1), fingerprint_(plan.fingerprint) {}

    WorksheetItem next(const Kind& kind) {
        drills::Dealer& dealer = dealer_ ? *dealer_ : dealer_.emplace(kind);
        for (int tries = 1;; ++tries) {
            const int seed = dealer.deal(nextSeed());
            drills::Question question = drills::makeQuestion(kind, seed);
            if (!kind.isComputed || takes(question.prompt + question.solution, tries)) {
                return {itemId(kind.id, seed), std::move(question)};
            }
        }
    }

    WorksheetProblem next(const ProblemKind& kind) {
        for (int tries = 1;; ++tries) {
            const int seed = nextSeed();
            drills::Problem problem = drills::makeProblem(kind, seed);
            QString wording = problem.prompt;
            for (const drills::Part& part : problem.parts) {
                wording += part.question.solution;
            }
            if (takes(wording, tries)) {
                return {itemId(kind.id, seed), std::move(problem)};
            }
        }
    }

private:
    QString itemId(const QString& kind, int seed) const {
        QStringList pieces{"sentei", kind, fingerprint_, QString::number(seed), language()};
        pieces.removeAll(QString());
        return pieces.join(u'-');
    }

    int nextSeed() { return seeds_.below(std::numeric_limits<int>::max()); }

    bool takes(const QString& wording, int tries) {
        constexpr int mostTries = 12;
        if (tries == mostTries) {
            asked_.clear();
        }
        const bool isNew = !asked_.contains(wording);
        asked_ << wording;
        return isNew;
    }

    Random seeds_;
    QString fingerprint_;
    std::optional<drills::Dealer> dealer_;
    QSet<QString> asked_;
};

/// Puts `count` of the kinds in the `list` of each version.
template <typename AnyKind, typename Item>
void dealInto(Worksheet& sheet, const WorksheetPlan& plan, std::vector<Item> WorksheetVersion::* list,
              const std::vector<const AnyKind*>& kinds, int count) {
    Random random(sheet.seed);
    const std::vector<const AnyKind*> order = dealtByTopic(kinds, random);
    std::vector<KindSupply> supplies(order.size(), KindSupply(plan));
    for (WorksheetVersion& version : sheet.versions) {
        for (int number = 0; number < count && !order.empty(); ++number) {
            const auto turn = number % std::ssize(order);
            (version.*list).push_back(supplies[turn].next(*order[turn]));
        }
    }
}

template <typename AnyKind>
std::vector<const AnyKind*> chosenAmong(const std::vector<AnyKind>& all, const QStringList& topics,
                                        const QStringList& ids) {
    std::ranges::for_each(topics, drills::kindsOfTopic);
    std::vector<const AnyKind*> kinds;
    for (const AnyKind& kind : all) {
        const bool isOfTopics = topics.isEmpty() || topics.contains(kind.topic);
        if (!isOfTopics && ids.contains(kind.id)) {
            throw UserError(App::tr("The kind %1 belongs to the topic %2, which is not among those chosen.")
                                .arg(kind.id, kind.topic));
        }
        if (isOfTopics && (ids.isEmpty() || ids.contains(kind.id))) {
            kinds.push_back(&kind);
        }
    }
    return kinds;
}

/// The ids or the topics of the kinds of problem.
QString problemKindsBy(QString ProblemKind::* member) {
    QStringList names;
    std::ranges::transform(drills::allProblemKinds(), std::back_inserter(names), member);
    names.removeDuplicates();
    return names.join(u", ");
}

} // namespace

std::vector<const Kind*> chosenKinds(const QStringList& topics, const QStringList& ids) {
    std::ranges::for_each(ids, drills::kindNamed);
    return chosenAmong(drills::allKinds(), topics, ids);
}

std::vector<const Kind*> chosenKindsAmong(const std::vector<Kind>& kinds, const QStringList& topics,
                                          const QStringList& ids) {
    std::vector<const Kind*> chosen = chosenAmong(kinds, topics, ids);
    const auto isKnown = [&](const QString& id) { return std::ranges::count(kinds, id, &Kind::id) > 0; };
    if (chosen.empty() || !std::ranges::all_of(ids, isKnown)) {
        QStringList names;
        for (const Kind& kind : kinds) {
            names << kind.id + " (" + kind.topic + u')';
        }
        throw UserError(App::tr("This table has only these kinds of question, with their topics: %1.")
                            .arg(names.join(u", ")));
    }
    return chosen;
}

std::vector<const ProblemKind*> chosenProblemKinds(const QStringList& topics, const QStringList& ids) {
    for (const QString& id : ids) {
        if (drills::problemKindNamed(id) == nullptr) {
            throw UserError(App::tr("There is no kind of problem “%1”. The kinds are %2.")
                                .arg(id, problemKindsBy(&ProblemKind::id)));
        }
    }
    return chosenAmong(drills::allProblemKinds(), topics, ids);
}

Worksheet makeWorksheet(const WorksheetPlan& plan) {
    if (plan.count + plan.problemCount > WorksheetPlan::mostQuestions / plan.versions) {
        throw UserError(App::tr("A worksheet holds at most %1 questions, in all its versions together.")
                            .arg(WorksheetPlan::mostQuestions));
    }
    if (plan.problemCount > 0 && plan.problemKinds.empty()) {
        throw UserError(App::tr("These topics have no problems in parts. Those that do are %1.")
                            .arg(problemKindsBy(&ProblemKind::topic)));
    }
    Worksheet sheet{plan.seed};
    for (int version = 0; version < plan.versions; ++version) {
        const QString letter = drills::choiceLetter(version);
        sheet.versions.push_back({letter, plan.versions > 1 ? App::tr("Version %1").arg(letter) : QString()});
    }
    dealInto(sheet, plan, &WorksheetVersion::items, plan.kinds, plan.count);
    dealInto(sheet, plan, &WorksheetVersion::problems, plan.problemKinds, plan.problemCount);
    return sheet;
}

} // namespace sentei::app
