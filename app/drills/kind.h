#pragma once

#include "app/drills/question.h"
#include "app/labs/kit/scene.h"

#include <functional>

namespace sentei {
class Random;
}

namespace sentei::drills {

/// An endless supply of questions of one pattern. Its id is stored in study histories, so it never changes.
struct Kind {
    QString id;
    /// The id of the lab that teaches it.
    QString topic;
    Form form = Form::Number;
    /// Gives the right choice anywhere among the four. It may draw numbers for which two choices look alike,
    /// or a slip is within the tolerance: such a draw is thrown away. Its draws must not depend on the
    /// language.
    std::function<Question(Random&)> draw;
    /// Whether `core` computes its answer, rather than a pool holding it.
    bool isComputed = true;
};

/// These two are in the course's order.
QStringList topicIds();
const std::vector<Kind>& allKinds();
/// These throw `UserError`, which lists the right ids.
const Kind& kindNamed(const QString& id);
std::vector<const Kind*> kindsOfTopic(const QString& topic);

/// The same kind and seed always give the same question, in either language.
Question makeQuestion(const Kind& kind, std::uint64_t seed);

/// What "Show me" opens.
labs::Scene sceneOf(const Question& question);

} // namespace sentei::drills
