#include "app/drills/problem_marking.h"

#include "app/drills/expression/expression_key.h"
#include "app/drills/expression/following.h"
#include "widgets/model/marked_text.h"

#include <algorithm>
#include <cmath>

namespace sentei::drills {
namespace {

/// Negative if `given` is not the letter of a choice.
int choiceIn(const Question& question, const QString& given) {
    for (int choice = 0; choice < std::ssize(question.choices); ++choice) {
        if (choiceLetter(choice) == given) {
            return choice;
        }
    }
    return -1;
}

/// The number that was typed or chosen, in the reading nearest to `aim`; NaN if there is none.
double numberGiven(const Question& question, const QString& given, double aim) {
    const int choice = choiceIn(question, given);
    const std::vector<double> readings =
        readingsOf(choice < 0 ? given : ui::unmarked(question.choices[choice].text));
    const auto nearest =
        std::ranges::min_element(readings, {}, [aim](double reading) { return std::abs(reading - aim); });
    return nearest == readings.end() ? gap : *nearest;
}

double answerFollowing(const Part& part, const std::vector<double>& earlier) {
    return part.followThrough ? part.followThrough(earlier) : part.question.answer;
}

/// The learner's numbers so far, in the two ways that they may have been carried on.
class CarriedNumbers {
public:
    /// The answer that follows from them, if that is what was given.
    std::optional<double> followedIn(const Part& part, const QString& given) const {
        for (const std::vector<double>* earlier : {&unrounded_, &typed_}) {
            const double answer = answerFollowing(part, *earlier);
            const double miss = std::abs(numberGiven(part.question, given, answer) - answer);
            if (std::isfinite(answer) && miss <= toleranceAt(answer) * (1 + 1e-9)) {
                return answer;
            }
        }
        return std::nullopt;
    }

    /// `meant` is the unrounded number that the answer stands for, where that is known.
    void add(const Question& question, const QString& given, std::optional<double> meant) {
        double typed = numberGiven(question, given, meant.value_or(question.answer));
        if (std::isnan(typed) || (!meant && typed == 0)) {
            typed = meant.value_or(question.answer);
        }
        typed_.push_back(typed);
        unrounded_.push_back(meant.value_or(typed));
    }

private:
    std::vector<double> typed_;
    std::vector<double> unrounded_;
};

/// The exact answer, or the slip, that the verdict took the answer for.
std::optional<double> numberMeant(const Question& question, const QString& given, const Verdict& verdict) {
    if (verdict.isRight) {
        return question.answer;
    }
    for (const Slip& slip : question.slips) {
        if (slip.mistake == verdict.mistake &&
            std::abs(numberGiven(question, given, slip.value) - slip.value) <= toleranceOf(question, slip)) {
            return slip.value;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Verdict> markAnswer(const Question& question, const QString& given) {
    if (question.choices.empty()) {
        return given.isEmpty() ? std::nullopt : markTyped(question, given);
    }
    const int choice = choiceIn(question, given);
    return choice < 0 ? std::nullopt : std::optional(markChoice(question, choice));
}

std::vector<std::optional<Verdict>> markParts(const Problem& problem, const QStringList& given) {
    std::vector<std::optional<Verdict>> verdicts;
    verdicts.reserve(problem.parts.size());
    CarriedNumbers carried;
    for (const Part& part : problem.parts) {
        const QString answer = given.value(std::ssize(verdicts));
        std::optional<Verdict> verdict = markAnswer(part.question, answer);
        std::optional<double> meant = verdict ? numberMeant(part.question, answer, *verdict) : std::nullopt;
        if (verdict && !verdict->isRight && part.followThrough) {
            if (const std::optional<double> followed = carried.followedIn(part, answer)) {
                verdict = Verdict{.isRight = true, .followsOwnSlip = true};
                meant = followed;
            }
        }
        if (verdict && !verdict->isRight && followsOwnLines(problem, given, verdicts.size())) {
            verdict = Verdict{.isRight = true, .followsOwnSlip = true};
        }
        carried.add(part.question, verdict ? answer : QString(), meant);
        verdicts.push_back(verdict);
    }
    return verdicts;
}

bool followsThrough(const Part& part) {
    return part.followThrough || (part.question.expression && part.question.expression->follows);
}

int fullMarks(const Problem& problem) {
    int marks = 0;
    for (const Part& part : problem.parts) {
        marks += part.marks;
    }
    return marks;
}

int marksEarned(const Problem& problem, const std::vector<std::optional<Verdict>>& verdicts) {
    int marks = 0;
    for (std::size_t part = 0; const std::optional<Verdict>& verdict : verdicts) {
        marks += verdict && verdict->isRight ? problem.parts[part].marks : 0;
        ++part;
    }
    return marks;
}

std::vector<double> answersAfterSlip(const Problem& problem, int slipped, double value) {
    std::vector<double> answers;
    answers.reserve(problem.parts.size());
    for (const Part& part : problem.parts) {
        answers.push_back(std::ssize(answers) == slipped ? value : answerFollowing(part, answers));
    }
    return answers;
}

QString partLabel(int part) {
    return u'(' + choiceLetter(part).toLower() + u')';
}

QString marksText(int marks) {
    return marks == 1 ? tr("[1 mark]") : tr("[%1 marks]").arg(marks);
}

} // namespace sentei::drills
