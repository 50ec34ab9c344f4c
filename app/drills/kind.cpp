#include "app/drills/kind.h"

#include "app/data/user_error.h"
#include "app/drills/pools.h"
#include "app/labs/catalogue.h"
#include "app/scenes/opening.h"
#include "core/data/random.h"

#include <QCoreApplication>
#include <QSet>

#include <algorithm>

namespace sentei::drills {

using labs::Scene;

// Each is defined in app/drills/kinds.
std::vector<Kind> regressionKinds();
std::vector<Kind> penaltyKinds();
std::vector<Kind> treeKinds();

namespace {

struct Kinds {
    Q_DECLARE_TR_FUNCTIONS(Kinds)
};

bool hasOneClearAnswer(const Question& question) {
    QSet<QString> texts;
    for (const Option& choice : question.choices) {
        texts << choice.text;
        if (choice.figure && std::ranges::count(question.choices, choice.figure, &Option::figure) > 1) {
            return false;
        }
    }
    if (!question.choices.empty()) {
        return question.choices.front().figure || texts.size() == std::ssize(question.choices);
    }
    // Twice the tolerance, so that no typed number is near both.
    return std::isfinite(question.answer) && std::ranges::all_of(question.slips, [&](const Slip& slip) {
               return std::isfinite(slip.value) &&
                      std::abs(slip.value - question.answer) > 2 * question.tolerance;
           });
}

void shuffleChoices(Question& question, Random& random) {
    const std::vector<Option> drawn = std::exchange(question.choices, {});
    for (const int index : random.permutation(static_cast<int>(drawn.size()))) {
        const QString letter = choiceLetter(static_cast<int>(question.choices.size()));
        if (Option& choice = question.choices.emplace_back(drawn[index]); choice.figure) {
            choice.text = Kinds::tr("Figure %1").arg(letter);
            choice.figure->id = choice.figure->title = letter;
            question.figures.push_back(*choice.figure);
        }
    }
}

/// In one row or two.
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

/// FNV-1a, since Qt's own hash may change between versions.
std::uint64_t streamOfKind(const QString& id) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const QChar character : id) {
        hash = (hash ^ character.unicode()) * 0x100000001b3;
    }
    return hash;
}

} // namespace

QStringList topicIds() {
    QStringList ids;
    std::ranges::transform(labs::allLabs(), std::back_inserter(ids), &labs::Lab::id);
    return ids;
}

const std::vector<Kind>& allKinds() {
    static const std::vector<Kind> kinds = [] {
        std::vector<Kind> all;
        for (const auto source : {regressionKinds, penaltyKinds, treeKinds, pooledKinds}) {
            std::ranges::move(source(), std::back_inserter(all));
        }
        std::ranges::stable_sort(
            all, {}, [topics = topicIds()](const Kind& kind) { return topics.indexOf(kind.topic); });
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
    throw app::UserError(
        Kinds::tr("There is no kind of question “%1”. The kinds are %2.").arg(id, ids.join(u", ")));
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
            Kinds::tr("There is no topic “%1”. The topics are %2.").arg(topic, topicIds().join(u", ")));
    }
    return kinds;
}

Question makeQuestion(const Kind& kind, std::uint64_t seed) {
    constexpr int mostDraws = 1000;
    Random random(seed, streamOfKind(kind.id));
    for (int draw = 0; draw < mostDraws; ++draw) {
        if (Question question = kind.draw(random); hasOneClearAnswer(question)) {
            question.kind = kind.id;
            question.topic = kind.topic;
            question.form = kind.form;
            shuffleChoices(question, random);
            arrangeFigures(question.figures);
            return question;
        }
    }
    throw std::logic_error("no clear question can be drawn of the kind " + kind.id.toStdString());
}

Scene sceneOf(const Question& question) {
    const labs::Lab lab = labs::labNamed(question.topic);
    const std::optional<Table>& table = question.showMe.table;
    return lab.withValues(table ? lab.openingScene(app::makeDataset(Kinds::tr("The question’s data"), *table))
                                : app::openingSceneOf(lab),
                          question.showMe.values);
}

} // namespace sentei::drills
