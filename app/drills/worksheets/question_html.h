#pragma once

#include "app/drills/problem.h"

namespace sentei::app {

// The parts of a question as HTML on one line, in the few tags that Qt, Moodle and Anki all read.
// Mathematics is TeX, which Qt does not read.

QString htmlOfText(const QString& text);
/// `figure` holds a `ui::Grid`.
QString htmlOfTable(const ui::Figure& figure);
/// The prompt, its tables and, for a number, how close it must be.
QString htmlOfPrompt(const drills::Question& question);
/// How close a number must be; empty for any other answer.
QString htmlOfPrecision(const drills::Question& question);
/// The mistake's name, and why it is wrong; empty for no mistake.
QString htmlOfMistake(const QString& id);
/// The right choice under its letter, the number with its tolerance, or the expression. Marked text.
QString keyedAnswer(const drills::Question& question);

bool isTable(const ui::Figure& figure);
/// Whether it has a plot or a tree, or figures for its choices.
bool needsPicture(const drills::Question& question);
bool needsPicture(const drills::Problem& problem);

} // namespace sentei::app
