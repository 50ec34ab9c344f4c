#include "app/drills/homework/homework.h"

#include "app/drills/pools.h"
#include "widgets/model/marked_text.h"

#include <QCryptographicHash>

#include <algorithm>
#include <cmath>

namespace sentei::homework {
namespace {

using drills::Part;
using drills::Problem;
using drills::Question;

bool readsAs(const QString& text, double value, double tolerance) {
    return std::ranges::any_of(drills::readingsOf(text), [&](double reading) {
        return std::abs(reading - value) <= tolerance * (1 + 1e-9);
    });
}

/// Adds what each later part comes to, for a learner who carries on with `value`.
void addSequels(Task& task, int slipped, const QString& mistake, double value) {
    const std::vector<double> answers = drills::answersAfterSlip(task.problem, slipped, value);
    for (int part = slipped + 1; part < std::ssize(answers); ++part) {
        const Question& question = task.problem.parts[part].question;
        const double answer = answers[part];
        if (!std::isfinite(answer) || std::abs(answer - question.answer) < 1e-9) {
            continue;
        }
        if (question.choices.empty()) {
            task.sequels.push_back({part, slipped, mistake, answer, drills::toleranceAt(answer)});
        }
        for (int choice = 0; choice < std::ssize(question.choices); ++choice) {
            if (readsAs(ui::unmarked(question.choices[choice].text), answer, drills::toleranceAt(answer))) {
                task.sequels.push_back({part, slipped, mistake, static_cast<double>(choice)});
            }
        }
    }
}

/// Whether whoever carries the slip on would miss the exact answer.
bool isToldApart(const Task& task, const Sequel& sequel) {
    const Question& question = task.problem.parts[sequel.part].question;
    return !question.choices.empty() ||
           std::abs(sequel.answer - question.answer) > sequel.tolerance + question.tolerance;
}

/// Whether the sequel's slip was made, and was not left behind by an exact answer since.
bool isSlipCarried(const Task& task, const Sequel& sequel,
                   const std::vector<std::optional<drills::Verdict>>& verdicts) {
    const auto isExactInstead = [&](const Sequel& other) {
        return other.earlierPart == sequel.earlierPart && other.mistake == sequel.mistake &&
               other.part < sequel.part && verdicts[other.part] && verdicts[other.part]->isRight &&
               !verdicts[other.part]->followsOwnSlip && isToldApart(task, other);
    };
    return verdicts[sequel.earlierPart] && verdicts[sequel.earlierPart]->mistake == sequel.mistake &&
           std::ranges::none_of(task.sequels, isExactInstead);
}

/// The version of the kind, and what it gives for the seed. Nothing if there is no such kind.
std::optional<std::pair<int, Problem>> drawnAfresh(const QString& id, int seed) {
    if (const drills::ProblemKind* kind = drills::problemKindNamed(id)) {
        return std::pair(kind->version, drills::makeProblem(*kind, seed));
    }
    const auto kind = std::ranges::find(drills::allKinds(), id, &drills::Kind::id);
    if (kind == drills::allKinds().end()) {
        return std::nullopt;
    }
    return std::pair(kind->version, asProblem(drills::makeQuestion(*kind, seed)));
}

/// All that decides its marks, in no language.
QString markingOf(const Problem& problem) {
    constexpr int digits = 9;
    QStringList words{problem.kind};
    for (const Part& part : problem.parts) {
        words << QString::number(part.marks);
        if (part.question.choices.empty()) {
            words << QString::number(part.question.answer, 'g', digits);
        }
        std::ranges::transform(part.question.choices, std::back_inserter(words), &drills::Option::mistake);
    }
    return words.join(u' ');
}

QString wordingOf(const Problem& problem) {
    QString wording = problem.prompt;
    for (const Part& part : problem.parts) {
        wording += part.question.prompt + part.question.solution;
    }
    return wording;
}

/// Returns whether there were any.
bool dropPictures(std::vector<ui::Figure>& figures) {
    return std::erase_if(figures, [](const ui::Figure& figure) {
               return !std::holds_alternative<ui::Grid>(figure.content);
           }) > 0;
}

} // namespace

Problem asProblem(const Question& question) {
    return {.kind = question.kind, .topic = question.topic, .parts = {{question}}};
}

Task taskOf(const Problem& problem, int seed) {
    Task task{problem};
    for (int part = 0; part < std::ssize(problem.parts); ++part) {
        for (const drills::Slip& slip : problem.parts[part].question.slips) {
            // It may be carried on unrounded, or as it was typed.
            const double rounded = QString::number(slip.value, 'g', 3).toDouble();
            addSequels(task, part, slip.mistake, slip.value);
            if (rounded != slip.value) {
                addSequels(task, part, slip.mistake, rounded);
            }
        }
    }
    if (const auto drawn = drawnAfresh(problem.kind, seed);
        drawn && wordingOf(drawn->second) == wordingOf(problem)) {
        task.seed = seed;
        task.version = drawn->first;
    }
    task.hasPictures = dropPictures(task.problem.figures);
    task.problem.showMe = {};
    for (Part& part : task.problem.parts) {
        task.hasPictures |= dropPictures(part.question.figures);
        part.followThrough = nullptr;
        part.question.showMe = {};
    }
    return task;
}

Homework homeworkOf(std::vector<Task> tasks) {
    constexpr int idLength = 16;
    Homework homework{.tasks = std::move(tasks)};
    const auto name = [&](const QString& id) {
        if (const drills::Mistake* mistake = drills::mistakeNamed(id)) {
            homework.mistakes[id] = {mistake->name.text(), mistake->lab};
        }
    };
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Task& task : homework.tasks) {
        hash.addData((markingOf(task.problem) + u'#' + QString::number(task.seed.value_or(-1))).toUtf8());
        for (const Part& part : task.problem.parts) {
            std::ranges::for_each(part.question.choices, name, &drills::Option::mistake);
            std::ranges::for_each(part.question.slips, name, &drills::Slip::mistake);
        }
    }
    homework.id = QString::fromLatin1(hash.result().toHex().first(idLength));
    return homework;
}

std::vector<std::optional<drills::Verdict>> markTask(const Task& task, const QStringList& given) {
    std::vector<std::optional<drills::Verdict>> verdicts;
    verdicts.reserve(task.problem.parts.size());
    for (const Part& part : task.problem.parts) {
        const auto place = std::ssize(verdicts);
        const QString answer = given.value(place);
        const auto follows = [&](const Sequel& sequel) {
            return sequel.part == place && isSlipCarried(task, sequel, verdicts) &&
                   (part.question.choices.empty() ? readsAs(answer, sequel.answer, sequel.tolerance)
                                                  : answer.front().unicode() - u'A' == sequel.answer);
        };
        std::optional<drills::Verdict> verdict = drills::markAnswer(part.question, answer);
        if (verdict && !verdict->isRight && std::ranges::any_of(task.sequels, follows)) {
            verdict = drills::Verdict{.isRight = true, .followsOwnSlip = true};
        }
        verdicts.push_back(verdict);
    }
    return verdicts;
}

std::optional<Problem> problemToAsk(const Task& task) {
    if (const auto drawn = task.seed ? drawnAfresh(task.problem.kind, *task.seed) : std::nullopt;
        drawn && drawn->first == task.version && markingOf(drawn->second) == markingOf(task.problem)) {
        return drawn->second;
    }
    return task.hasPictures ? std::nullopt : std::optional(task.problem);
}

QString labelOf(const Homework& homework, int task, int part) {
    return QString::number(task + 1) +
           (homework.tasks[task].isProblem() ? drills::partLabel(part) : QString());
}

} // namespace sentei::homework
