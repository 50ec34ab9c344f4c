#include "app/drills/pools.h"

#include "app/labs/catalogue.h"
#include "app/scenes/value_json.h"
#include "core/data/random.h"

#include <QDir>

namespace sentei::drills {
namespace {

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

/// Four claims, of which one is the odd one out: the false among true ones, or the true among false ones.
Question drawFromClaims(const JsonNode& pool, const labs::Lab& lab, Form form, Random& random) {
    const std::vector<JsonNode> claims = pool["claims"].items(mostInPool);
    const std::vector<int> order = random.permutation(static_cast<int>(claims.size()));
    const auto [oddSide, commonSide] =
        form == Form::FalseStatement ? std::pair{"false", "true"} : std::pair{"true", "false"};
    const JsonNode& odd = claims[order[0]];
    Question question{.prompt = wordsAt(pool["prompt"]),
                      .choices = {{wordsAt(odd[oddSide])}},
                      .solution = wordsAt(odd["true"]) + u'\n' + wordsAt(odd["why"]),
                      .showMe = {app::valuesIn(odd["show"], lab)}};
    for (const int index : std::span(order).subspan(1, 3)) {
        question.choices.push_back({wordsAt(claims[index][commonSide]), claims[index]["mistake"].text()});
    }
    return question;
}

/// The steps are lettered afresh each time, so that no string of letters can be learnt.
void letterSteps(Question& question, const std::vector<JsonNode>& steps, const std::vector<JsonNode>& wrong,
                 Random& random) {
    const std::vector<int> listed = random.permutation(static_cast<int>(steps.size()));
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

Question drawFromItems(const JsonNode& pool, const labs::Lab& lab, Random& random) {
    const std::vector<JsonNode> items = pool["items"].items(mostInPool);
    const JsonNode& item = items[random.below(static_cast<int>(items.size()))];
    const std::vector<JsonNode> allWrong = item["wrong"].items(mostInPool);
    const std::vector<int> order = random.permutation(static_cast<int>(allWrong.size()));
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
        letterSteps(question, item["steps"].items(mostInPool), wrong, random);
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
        const Form form = formIn(pool["form"]);
        const auto draw = [pool, lab, form](Random& random) {
            return pool["claims"].isAbsent() ? drawFromItems(pool, lab, random)
                                             : drawFromClaims(pool, lab, form, random);
        };
        kinds.push_back({pool["id"].text(), lab.id, form, draw, false});
    }
    return kinds;
}

} // namespace sentei::drills
