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

/// Every kind once: one of each topic, then a second of each topic that has one, and so on.
std::vector<const Kind*> dealtByTopic(const std::vector<const Kind*>& kinds, Random& random) {
    std::map<QString, int> taken;
    std::multimap<int, const Kind*> byRound;
    for (const int index : random.permutation(static_cast<int>(kinds.size()))) {
        byRound.emplace(taken[kinds[index]->topic]++, kinds[index]);
    }
    std::vector<const Kind*> dealt;
    for (const auto& [round, kind] : byRound) {
        dealt.push_back(kind);
    }
    return dealt;
}

/// Draws the questions of one kind, each unlike those before it for as long as the kind has others.
class QuestionSupply {
public:
    QuestionSupply(const Kind& kind, std::uint64_t seed) : seeds_(seed, 1), dealer_(kind) {}

    WorksheetItem next(const Kind& kind) {
        constexpr int mostTries = 12;
        for (int tries = 1;; ++tries) {
            const int seed = dealer_.deal(seeds_.below(std::numeric_limits<int>::max()));
            drills::Question question = drills::makeQuestion(kind, seed);
            const QString wording = question.prompt + question.solution;
            if (tries == mostTries) {
                asked_.clear();
            }
            if (!kind.isComputed || !asked_.contains(wording)) {
                asked_ << wording;
                return {QStringLiteral("sentei-%1-%2-%3").arg(kind.id, QString::number(seed), language()),
                        std::move(question)};
            }
        }
    }

private:
    Random seeds_;
    drills::Dealer dealer_;
    QSet<QString> asked_;
};

} // namespace

std::vector<const Kind*> chosenKinds(const QStringList& topics, const QStringList& ids) {
    std::ranges::for_each(topics, drills::kindsOfTopic);
    const auto allows = [](const QStringList& list, const QString& id) {
        return list.isEmpty() || list.contains(id);
    };
    for (const QString& id : ids) {
        if (const QString& topic = drills::kindNamed(id).topic; !allows(topics, topic)) {
            throw UserError(App::tr("The kind %1 belongs to the topic %2, which is not among those chosen.")
                                .arg(id, topic));
        }
    }
    std::vector<const Kind*> kinds;
    for (const Kind& kind : drills::allKinds()) {
        if (allows(topics, kind.topic) && allows(ids, kind.id)) {
            kinds.push_back(&kind);
        }
    }
    return kinds;
}

Worksheet makeWorksheet(const WorksheetPlan& plan) {
    if (plan.count > WorksheetPlan::mostQuestions / plan.versions) {
        throw UserError(App::tr("A worksheet holds at most %1 questions, in all its versions together.")
                            .arg(WorksheetPlan::mostQuestions));
    }
    Random random(plan.seed);
    const std::vector<const Kind*> order = dealtByTopic(plan.kinds, random);
    std::vector<QuestionSupply> supplies;
    supplies.reserve(order.size());
    for (const Kind* kind : order) {
        supplies.emplace_back(*kind, plan.seed);
    }
    Worksheet sheet{plan.seed};
    for (int version = 0; version < plan.versions; ++version) {
        const QString letter = drills::choiceLetter(version);
        sheet.versions.push_back({letter, plan.versions > 1 ? App::tr("Version %1").arg(letter) : QString()});
        for (int number = 0; number < plan.count && !order.empty(); ++number) {
            const auto turn = number % std::ssize(order);
            sheet.versions.back().items.push_back(supplies[turn].next(*order[turn]));
        }
    }
    return sheet;
}

} // namespace sentei::app
