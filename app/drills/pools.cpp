#include "app/drills/pools.h"

#include "app/common/translation.h"
#include "app/labs/catalogue.h"
#include "app/scenes/value_json.h"
#include "core/data/random.h"

#include <QDir>

#include <limits>

namespace sentei::drills {
namespace {

using app::App;
using app::JsonNode;

constexpr int mostInPool = 500;

std::vector<JsonNode> poolEntries(const QString& key) {
    std::vector<JsonNode> entries;
    for (const QFileInfo& file : QDir(":/drills").entryInfoList(QDir::Files, QDir::Name)) {
        std::ranges::move(JsonNode::open(file.filePath(), 1, 1)[key].items(mostInPool),
                          std::back_inserter(entries));
    }
    return entries;
}

QString wordsAt(const JsonNode& node) {
    return node.localText().text();
}

using Order = std::vector<int>;

Order drawOrder(Random& random, const JsonNode& list) {
    return random.permutation(static_cast<int>(list.items(mostInPool).size()));
}

/// The first four claims in `order`, of which one is the odd one out: the false among true ones, or the true
/// among false ones.
Question askClaims(const JsonNode& pool, const labs::Lab& lab, Form form, const Order& order) {
    const std::vector<JsonNode> claims = pool["claims"].items(mostInPool);
    const auto [oddSide, commonSide] =
        form == Form::FalseStatement ? std::pair{"false", "true"} : std::pair{"true", "false"};
    const JsonNode& odd = claims[order[0]];
    // A key prints this straight under the false wording, which it would seem to contradict.
    const QString lead = form == Form::FalseStatement ? App::tr("Put right: %1") : QString("%1");
    Question question{.prompt = wordsAt(pool["prompt"]),
                      .choices = {{wordsAt(odd[oddSide])}},
                      .solution = lead.arg(wordsAt(odd["true"])) + u'\n' + wordsAt(odd["why"]),
                      .showMe = {app::valuesIn(odd["show"], lab)}};
    question.solution += u'\n';
    question.solution += form == Form::FalseStatement ? App::tr("The other three statements are true:")
                                                      : App::tr("The other three statements, put right:");
    for (const int index : std::span(order).subspan(1, 3)) {
        question.choices.push_back({wordsAt(claims[index][commonSide]), claims[index]["mistake"].text()});
        question.solution +=
            u'\n' + App::tr("• %1 %2").arg(wordsAt(claims[index]["true"]), wordsAt(claims[index]["why"]));
    }
    return question;
}

/// The steps are lettered afresh each time, so that no string of letters can be learnt.
void letterSteps(Question& question, const std::vector<JsonNode>& steps, const std::vector<JsonNode>& wrong,
                 const Order& listed) {
    const auto labelOf = [&](int step) {
        return QChar(u'①' + static_cast<int>(std::ranges::find(listed, step) - listed.begin()));
    };
    QStringList right;
    for (int place = 0; place < std::ssize(steps); ++place) {
        question.prompt += u'\n' + QString(labelOf(listed[place])) + u' ' + wordsAt(steps[listed[place]]);
        right << labelOf(place);
    }
    question.choices[0].text = right.join(u" → ");
    for (std::size_t choice = 0; choice < wrong.size(); ++choice) {
        QStringList labels;
        for (const JsonNode& step : wrong[choice]["order"].items(mostInPool)) {
            labels << labelOf(step.integer(1, static_cast<int>(steps.size())) - 1);
        }
        question.choices[choice + 1].text = labels.join(u" → ");
    }
}

/// An item, the order in which its wrong choices are offered, and that in which any steps are listed.
Givens<int, Order, Order> drawItem(const JsonNode& pool, Random& random) {
    const std::vector<JsonNode> items = pool["items"].items(mostInPool);
    const int index = random.below(static_cast<int>(items.size()));
    return {index, drawOrder(random, items[index]["wrong"]), drawOrder(random, items[index]["steps"])};
}

Question askItem(const JsonNode& item, const labs::Lab& lab, const Order& order, const Order& listed) {
    const std::vector<JsonNode> allWrong = item["wrong"].items(mostInPool);
    const std::vector<JsonNode> wrong{allWrong.at(order.at(0)), allWrong.at(order.at(1)),
                                      allWrong.at(order.at(2))};
    Question question{.prompt = wordsAt(item["prompt"]),
                      .choices = {{wordsAt(item["right"])}},
                      .solution = wordsAt(item["solution"]),
                      .showMe = {app::valuesIn(item["show"], lab)}};
    for (const JsonNode& choice : wrong) {
        question.choices.push_back({wordsAt(choice["text"]), choice["mistake"].text()});
    }
    if (!item["steps"].isAbsent()) {
        letterSteps(question, item["steps"].items(mostInPool), wrong, listed);
    }
    return question;
}

Form formIn(const JsonNode& node) {
    for (const Form form : {Form::Choice, Form::FalseStatement, Form::Formula, Form::Blanks, Form::Order}) {
        if (formId(form) == node.text()) {
            return form;
        }
    }
    node.fail(node.text());
}

Kind kindIn(const JsonNode& pool, const labs::Lab& lab) {
    const Form form = formIn(pool["form"]);
    const int version =
        pool["version"].isAbsent() ? 1 : pool["version"].integer(1, std::numeric_limits<int>::max());
    if (pool["claims"].isAbsent()) {
        const auto draw = [pool](Random& random) { return drawItem(pool, random); };
        const auto ask = [pool, lab](int index, const Order& order, const Order& listed) {
            return askItem(pool["items"].items(mostInPool).at(index), lab, order, listed);
        };
        Kind kind = makeKind(pool["id"].text(), form, draw, ask, version);
        kind.poolSize = static_cast<int>(pool["items"].items(mostInPool).size());
        kind.entryIn = [](const std::any& givens) {
            return std::get<0>(std::any_cast<const Givens<int, Order, Order>&>(givens));
        };
        return kind;
    }
    const auto draw = [pool](Random& random) { return Givens<Order>(drawOrder(random, pool["claims"])); };
    const auto ask = [pool, lab, form](const Order& order) { return askClaims(pool, lab, form, order); };
    Kind kind = makeKind(pool["id"].text(), form, draw, ask, version);
    kind.poolSize = static_cast<int>(pool["claims"].items(mostInPool).size());
    kind.entryIn = [](const std::any& givens) {
        return std::get<0>(std::any_cast<const Givens<Order>&>(givens)).front();
    };
    return kind;
}

} // namespace

const Mistake* mistakeNamed(const QString& id) {
    static const std::map<QString, Mistake> byId = [] {
        std::map<QString, Mistake> all;
        for (const JsonNode& node : poolEntries("mistakes")) {
            all[node["id"].text()] = {node["id"].text(), node["lab"].text(), node["name"].localText(),
                                      node["why"].localText()};
        }
        return all;
    }();
    const auto found = byId.find(id);
    return found == byId.end() ? nullptr : &found->second;
}

std::vector<Kind> pooledKinds() {
    const std::vector<labs::Lab> all = labs::allLabs();
    std::vector<Kind> kinds;
    for (const JsonNode& pool : poolEntries("kinds")) {
        const labs::Lab& lab = app::labIn(pool["topic"], all);
        Kind& kind = kinds.emplace_back(kindIn(pool, lab));
        kind.topic = lab.id;
        kind.isComputed = false;
    }
    return kinds;
}

} // namespace sentei::drills
