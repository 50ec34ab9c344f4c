#pragma once

#include "app/drills/homework/result_file.h"

namespace sentei::homework {

struct MarkedResult {
    QString file;
    Result result;
    /// For each part of each task; nothing where there is no readable answer.
    std::vector<std::vector<std::optional<drills::Verdict>>> verdicts;
    /// For each task.
    std::vector<int> marks;
    int total = 0;
};

/// How the class did on a question, or on one part of a problem.
struct PartTally {
    int task = 0;
    int part = 0;
    int right = 0;
    int wrong = 0;
    int blank = 0;
};

struct MistakeTally {
    QString id;
    /// How many made it at least once.
    int students = 0;
    /// The labels of the questions where it was made.
    QStringList questions;
};

struct SkippedFile {
    QString file;
    /// A sentence that names the file.
    QString reason;
};

struct ClassReport {
    static constexpr int mostFiles = 2000;

    QString homeworkFile;
    Homework homework;
    /// By name.
    std::vector<MarkedResult> students;
    std::vector<PartTally> parts;
    /// The commonest first.
    std::vector<MistakeTally> mistakes;
    std::vector<SkippedFile> skipped;
    /// Of namesakes.
    QStringList notices;

    int fullMarks() const;
    /// The homework, and the results that were used.
    QStringList sources() const;
};

/// Marks the results among these files and folders from the key of the homework among them. Their order does
/// not matter. Throws `UserError` unless there is one homework, and past the limit.
ClassReport reportOn(const QStringList& paths);

} // namespace sentei::homework
