#pragma once

#include "app/drills/question.h"
#include "app/labs/kit/scene.h"

#include <any>
#include <functional>
#include <tuple>

namespace sentei {
class Random;
}

namespace sentei::drills {

/// What varies between the questions of a kind: the arguments of its `ask`.
template <typename... Values>
using Givens = std::tuple<Values...>;

/// An endless supply of questions of one pattern. Its id is stored in study histories, so it never changes.
struct Kind {
    QString id;
    /// The id of the lab that teaches it.
    QString topic;
    Form form = Form::Number;
    /// Stored with each answer. Raise it whenever a seed comes to give another question.
    int version = 1;
    /// Gives `Givens`, which must not depend on the language.
    std::function<std::any(Random&)> draw;
    /// The right choice may be anywhere among the four. A form with choices may leave them to its answer and
    /// its slips, the most tempting first: three are kept, so that the answer's rank among the choices tells
    /// nothing. The draw is thrown away if this gives an empty question, two choices that look alike, a slip
    /// too near the answer, or too few slips on one side of it.
    std::function<Question(const std::any& givens)> ask;
    /// Whether `core` computes its answer, rather than a pool holding it.
    bool isComputed = true;
    /// How many claims or items its pool holds, and which of them some givens ask about.
    int poolSize = 0;
    std::function<int(const std::any& givens)> entryIn = nullptr;
};

/// `ask`, taking its givens as one `std::any`. It compiles only if `ask` takes what a `Draw` gives.
template <typename Draw, typename Ask>
auto takingAny(Ask ask) {
    return [ask = std::move(ask)](const std::any& givens) {
        return std::apply(ask, std::any_cast<const std::invoke_result_t<Draw, Random&>&>(givens));
    };
}

/// The topic is left to the file that lists the kind.
template <typename Draw, typename Ask>
Kind makeKind(const QString& id, Form form, Draw draw, Ask ask, int version = 1) {
    return {id, {}, form, version, std::move(draw), takingAny<Draw>(std::move(ask))};
}

/// These two are in the course's order.
QStringList topicIds();
const std::vector<Kind>& allKinds();
/// These throw `UserError`, which lists the right ids.
const Kind& kindNamed(const QString& id);
std::vector<const Kind*> kindsOfTopic(const QString& topic);

/// How many unclear draws are thrown away before a kind is taken to be broken.
constexpr int mostDraws = 1000;

/// The same kind and seed always give the same question, in either language.
Question makeQuestion(const Kind& kind, std::uint64_t seed);

/// Gives a drawn question its tolerance, and its choices in a shuffled order. False if it has no one clear
/// answer.
bool completeQuestion(Question& question, Random& random);
/// Places the figures in one row or two.
void arrangeFigures(std::vector<ui::Figure>& figures);
/// The random stream that belongs to a kind's id.
std::uint64_t streamOfKind(const QString& id);

/// The claim or item that a conceptual kind asks about with this seed.
int poolEntry(const Kind& kind, std::uint64_t seed);

/// What "Show me" opens.
labs::Scene sceneOf(const Question& question);

} // namespace sentei::drills
