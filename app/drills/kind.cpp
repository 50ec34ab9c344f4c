#include "app/drills/kind.h"

#include "app/common/user_error.h"
#include "app/drills/pools.h"
#include "app/drills/toolkit.h"
#include "app/labs/catalogue.h"
#include "app/scenes/opening.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sentei::drills {

using labs::Scene;

/// The `kinds()` of each file in app/drills/kinds, by the id of the lab that the file is named for. CMake
/// writes this function.
std::map<QString, std::vector<Kind>> computedKinds();

namespace {

/// For a question that gave no choices. A number is typed, and any other form offers it among its slips.
void completeNumber(Question& question, Form form) {
    question.answer = std::abs(question.answer) < 1e-12 ? 0 : question.answer;
    question.tolerance = toleranceAt(question.answer);
    if (form != Form::Number) {
        question.choices = {{shown(question.answer)}};
        for (const Slip& slip : question.slips) {
            question.choices.push_back({shown(slip.value), slip.mistake});
        }
    }
}

/// Keeps three slips: the first `rank` that lie on zero's side of the answer, and the first others beyond it.
/// False if there are too few on either side.
bool keepSlipsForRank(Question& question, int rank) {
    const double outwards = question.answer < 0 ? -1 : 1;
    std::array wanted{rank, 3 - rank};
    QStringList texts{shown(question.answer)};
    for (const Slip& slip : std::exchange(question.slips, {})) {
        int& places = wanted.at(outwards * (slip.value - question.answer) < 0 ? 0 : 1);
        if (places > 0 && question.tellsApart(slip) && !texts.contains(shown(slip.value))) {
            --places;
            texts << shown(slip.value);
            question.slips.push_back(slip);
        }
    }
    return question.slips.size() == 3;
}

bool hasOneClearAnswer(const Question& question) {
    const auto isUnique = [&](const Option& choice) {
        return std::ranges::count_if(question.choices, [&](const Option& other) {
                   return other.text == choice.text && other.figure == choice.figure;
               }) == 1;
    };
    return !question.prompt.isEmpty() && std::ranges::all_of(question.choices, isUnique) &&
           std::ranges::all_of(question.slips, [&](const Slip& slip) { return question.tellsApart(slip); });
}

void shuffleChoices(Question& question, Random& random) {
    const std::vector<Option> drawn = std::exchange(question.choices, {});
    for (const int index : random.permutation(static_cast<int>(drawn.size()))) {
        const QString letter = choiceLetter(static_cast<int>(question.choices.size()));
        if (Option& choice = question.choices.emplace_back(drawn[index]); choice.figure) {
            choice.text = tr("Figure %1").arg(letter);
            choice.figure->id = choice.figure->title = letter;
            question.figures.push_back(*choice.figure);
        }
    }
}

} // namespace

bool completeQuestion(Question& question, Random& random) {
    if (question.choices.empty() && question.form != Form::Expression) {
        completeNumber(question, question.form);
    }
    if (!hasOneClearAnswer(question)) {
        return false;
    }
    shuffleChoices(question, random);
    arrangeFigures(question.figures);
    return true;
}

void arrangeFigures(std::vector<ui::Figure>& figures) {
    const auto count = std::ssize(figures);
    const auto perRow = std::min<std::ptrdiff_t>(count, count > 4 ? 3 : 2);
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, perRow);
        const QSizeF size(1.0 / static_cast<double>(perRow), count > perRow ? 0.5 : 1);
        figures[index].area = {
            {static_cast<double>(column) * size.width(), static_cast<double>(row) * size.height()}, size};
    }
}

std::uint64_t streamOfKind(const QString& id) {
    // FNV-1a, since Qt's own hash may change between versions.
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const QChar character : id) {
        hash = (hash ^ character.unicode()) * 0x100000001b3;
    }
    return hash;
}

QStringList topicIds() {
    QStringList ids;
    std::ranges::transform(labs::allLabs(), std::back_inserter(ids), &labs::Lab::id);
    return ids;
}

const std::vector<Kind>& allKinds() {
    static const std::vector<Kind> kinds = [] {
        std::map<QString, std::vector<Kind>> byTopic = computedKinds();
        for (const Kind& kind : pooledKinds()) {
            byTopic[kind.topic].push_back(kind);
        }
        std::vector<Kind> all;
        for (const QString& topic : topicIds()) {
            for (const Kind& kind : byTopic[topic]) {
                all.emplace_back(kind).topic = topic;
            }
        }
        return all;
    }();
    return kinds;
}

const Kind& kindNamed(const QString& id) {
    QStringList ids;
    for (const Kind& kind : allKinds()) {
        if (kind.id == id) {
            return kind;
        }
        ids << kind.id;
    }
    throw app::UserError(tr("There is no kind of question “%1”. The kinds are %2.").arg(id, ids.join(u", ")));
}

std::vector<const Kind*> kindsOfTopic(const QString& topic) {
    std::vector<const Kind*> kinds;
    for (const Kind& kind : allKinds()) {
        if (kind.topic == topic) {
            kinds.push_back(&kind);
        }
    }
    if (kinds.empty()) {
        throw app::UserError(
            tr("There is no topic “%1”. The topics are %2.").arg(topic, topicIds().join(u", ")));
    }
    return kinds;
}

Question makeQuestion(const Kind& kind, std::uint64_t seed) {
    Random random(seed, streamOfKind(kind.id));
    // Settled before the draws, or the ranks that are easiest to fill would come most often.
    const int rank = Random(seed, streamOfKind(kind.id) + 1).below(4);
    for (int draw = 0; draw < mostDraws; ++draw) {
        Question question = kind.ask(kind.draw(random));
        question.kind = kind.id;
        question.topic = kind.topic;
        question.form = kind.form;
        const bool offersNumbers = question.choices.empty() && kind.form != Form::Number;
        if ((!offersNumbers || keepSlipsForRank(question, rank)) && completeQuestion(question, random)) {
            return question;
        }
    }
    throw std::logic_error("no clear question can be drawn of the kind " + kind.id.toStdString());
}

int poolEntry(const Kind& kind, std::uint64_t seed) {
    Random random(seed, streamOfKind(kind.id));
    return kind.entryIn(kind.draw(random));
}

Scene sceneOf(const Question& question) {
    const labs::Lab lab = labs::labNamed(question.topic);
    const std::optional<Table>& table = question.showMe.table;
    return lab.withValues(table ? lab.openingScene(app::makeDataset(tr("The question’s data"), *table))
                                : app::openingSceneOf(lab),
                          question.showMe.values);
}

} // namespace sentei::drills
