#pragma once

#include "app/drills/homework/class_report.h"

namespace sentei::homework {

// A report in words, for the terminal and the window. A table's first row is its header.

/// How many results there are, and their mean.
QString reportSummary(const ClassReport& report);
/// Each student's total, and marks for each task.
QList<QStringList> studentRows(const ClassReport& report);
QList<QStringList> questionRows(const ClassReport& report);

/// As this version names it, or else as the homework does.
NamedMistake namedMistake(const Homework& homework, const QString& id);
/// Empty for a lab that this version lacks.
QString labTitle(const QString& id);

/// Saves a CSV with a row for each student and a column for each part, empty where there was no answer.
/// Throws `UserError`.
void saveMarks(const ClassReport& report, const QString& path);

} // namespace sentei::homework
