#pragma once

#include "app/drills/marking.h"
#include "app/drills/pools.h"
#include "app/labs/catalogue.h"
#include "tests/support/test.h"
#include "widgets/model/parameter_text.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace sentei::drills::checks {

// What is asked alike of a question and of a problem's part. A fault is empty where there is none.

inline QString faultInTexts(const QStringList& texts) {
    static const QRegularExpression unfinished(R"(%\d|\{[a-z]+\}|\b(nan|inf)\b)");
    return texts.contains(QString()) ? "an empty text" : texts.filter(unfinished).value(0);
}

inline QString faultIn(const Question& question) {
    QStringList texts;
    QStringList mistakes;
    for (const Option& choice : question.choices) {
        texts << choice.text;
        mistakes << choice.mistake;
    }
    if (texts.removeDuplicates() > 0 ||
        (!texts.isEmpty() && (texts.size() != 4 || mistakes.removeAll(QString()) != 1))) {
        return "not four different choices with one right";
    }
    if (question.choices.empty() && !markTyped(question, question.answerText()).value().isRight) {
        return "its own answer is marked wrong";
    }
    for (const Slip& slip : question.slips) {
        mistakes << (std::abs(slip.value - question.answer) > question.tolerance
                         ? slip.mistake
                         : "a slip within the tolerance");
    }
    for (const QString& mistake : mistakes) {
        if (mistakeNamed(mistake) == nullptr) {
            return "no such mistake: " + mistake;
        }
    }
    return faultInTexts(texts << question.prompt << question.solution);
}

inline double readoutOf(const ui::Frame& frame, const QString& name) {
    const ui::Readout& readout =
        frame.readouts.at(std::ranges::find(frame.readouts, name.section(u'[', 0, 0), &ui::Readout::id) -
                          frame.readouts.begin());
    return name.endsWith(u']')
               ? std::get<std::vector<double>>(readout.value).at(name.chopped(1).section(u'[', 1).toInt())
               : std::get<double>(readout.value);
}

/// The lab must take every value, and any readout that is named must show the answer.
inline QString faultInShowMe(const Question& question, double tolerance, labs::Context& context) {
    const labs::Scene scene = sceneOf(question);
    const labs::Lab lab = labs::labNamed(scene.lab);
    for (const auto& [parameter, value] : scene.values) {
        if (!ui::readValue(lab.setting(parameter).parameter, ui::valueText(value))) {
            return "the lab refuses " + parameter;
        }
    }
    const QString& readout = question.showMe.readout;
    return readout.isEmpty() ? QString()
                             : test::distanceReport(readoutOf(lab.compute(scene, context), readout),
                                                    question.answer, tolerance);
}

/// Of its answer, and the order of its choices' mistakes.
inline double fingerprintOf(const Question& question) {
    double number = std::isfinite(question.answer) ? question.answer : 0;
    for (int place = 0; const Option& choice : question.choices) {
        number += ++place * qChecksum(choice.mistake.toUtf8()) % 7;
    }
    return number;
}

inline QString versionLine(const QString& id, int version,
                           const std::function<double(int seed)>& fingerprintAt) {
    double fingerprint = 0;
    for (int seed = 0; seed < 20; ++seed) {
        fingerprint += std::sqrt(seed + 2) * fingerprintAt(seed);
    }
    return QString("%1 %2 %3").arg(id).arg(version).arg(fingerprint, 0, 'f', 4);
}

inline bool isListedIn(const QString& input, const QString& line) {
    QFile known(test::inputPath(input));
    return known.open(QIODevice::ReadOnly | QIODevice::Text) &&
           known.readAll().split('\n').contains(line.toUtf8());
}

} // namespace sentei::drills::checks
