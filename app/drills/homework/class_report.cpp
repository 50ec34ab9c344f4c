#include "app/drills/homework/class_report.h"

#include "app/common/user_error.h"
#include "app/drills/homework/key_json.h"

#include <QDirIterator>

#include <algorithm>
#include <set>

namespace sentei::homework {
namespace {

using app::UserError;

/// Sorted, and with what the folders hold at any depth, since a learning platform gives each student one.
QStringList filesAmong(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << QDir::cleanPath(path);
            continue;
        }
        for (QDirIterator inside(path, QDir::Files, QDirIterator::Subdirectories);
             inside.hasNext() && files.size() <= ClassReport::mostFiles;) {
            files << QDir::cleanPath(inside.next());
        }
    }
    if (files.size() > ClassReport::mostFiles) {
        throw UserError(tr("A report takes at most %1 files.").arg(ClassReport::mostFiles));
    }
    files.sort();
    files.removeDuplicates();
    return files;
}

/// Takes the homework among the files, if there is one. Otherwise gives what was wrong with a page.
QString takeHomework(ClassReport& report, const QStringList& files) {
    QString fault;
    for (const QString& file : files) {
        if (!QFileInfo(file).suffix().startsWith(u"htm", Qt::CaseInsensitive)) {
            continue;
        }
        Homework homework;
        try {
            homework = readHomework(file);
        } catch (const UserError& error) {
            fault = error.message();
            continue;
        }
        if (report.homeworkFile.isEmpty()) {
            report.homeworkFile = file;
            report.homework = std::move(homework);
        } else if (homework.id != report.homework.id) {
            throw UserError(tr("%1 and %2 are different homeworks. Name just the one to mark.")
                                .arg(report.homeworkFile, file));
        }
    }
    return fault;
}

MarkedResult markedResult(const Homework& homework, const QString& file) {
    MarkedResult marked{file, readResult(file, homework)};
    for (const Task& task : homework.tasks) {
        const auto verdicts = markTask(task, marked.result.answers[std::ssize(marked.verdicts)]);
        const int marks = drills::marksEarned(task.problem, verdicts);
        marked.verdicts.push_back(verdicts);
        marked.marks.push_back(marks);
        marked.total += marks;
    }
    return marked;
}

QString comparedName(const MarkedResult& student) {
    return student.result.name.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

/// Whether it has no answer that the other lacks, as when it was saved before the work was finished.
bool addsNothingTo(const Result& result, const Result& other) {
    return std::ranges::equal(
        result.answers, other.answers, [](const QStringList& own, const QStringList& its) {
            return std::ranges::equal(own, its, [](const QString& answer, const QString& same) {
                return answer.isEmpty() || answer == same;
            });
        });
}

void addNamesakes(ClassReport& report, std::vector<MarkedResult> namesakes) {
    std::ranges::stable_sort(namesakes, {}, [](const MarkedResult& student) {
        qsizetype blanks = 0;
        for (const QStringList& answers : student.result.answers) {
            blanks += answers.count(QString());
        }
        return blanks;
    });
    std::vector<MarkedResult> kept;
    for (MarkedResult& student : namesakes) {
        const auto fuller = std::ranges::find_if(
            kept, [&](const MarkedResult& other) { return addsNothingTo(student.result, other.result); });
        if (fuller != kept.end()) {
            report.skipped.push_back({student.file, tr("%1 repeats %2.").arg(student.file, fuller->file)});
            continue;
        }
        if (!kept.empty()) {
            report.notices << tr("%1 and %2 have the same name but different answers. Both are counted.")
                                  .arg(kept.front().file, student.file);
        }
        kept.push_back(std::move(student));
    }
    std::ranges::move(kept, std::back_inserter(report.students));
}

void tallyParts(ClassReport& report) {
    for (int task = 0; task < std::ssize(report.homework.tasks); ++task) {
        for (int part = 0; part < std::ssize(report.homework.tasks[task].problem.parts); ++part) {
            PartTally tally{task, part};
            for (const MarkedResult& student : report.students) {
                const std::optional<drills::Verdict>& verdict = student.verdicts[task][part];
                tally.right += verdict && verdict->isRight ? 1 : 0;
                tally.blank += verdict ? 0 : 1;
            }
            tally.wrong = static_cast<int>(report.students.size()) - tally.right - tally.blank;
            report.parts.push_back(tally);
        }
    }
}

void tallyMistakes(ClassReport& report) {
    std::map<QString, std::set<const MarkedResult*>> makers;
    std::map<QString, QStringList> places;
    for (const PartTally& tally : report.parts) {
        for (const MarkedResult& student : report.students) {
            const std::optional<drills::Verdict>& verdict = student.verdicts[tally.task][tally.part];
            if (verdict && !verdict->mistake.isEmpty()) {
                makers[verdict->mistake].insert(&student);
                places[verdict->mistake] << labelOf(report.homework, tally.task, tally.part);
            }
        }
    }
    for (auto& [id, questions] : places) {
        questions.removeDuplicates();
        report.mistakes.push_back({id, static_cast<int>(makers[id].size()), questions});
    }
    std::ranges::stable_sort(report.mistakes, std::greater(), &MistakeTally::students);
}

} // namespace

int ClassReport::fullMarks() const {
    int marks = 0;
    for (const Task& task : homework.tasks) {
        marks += drills::fullMarks(task.problem);
    }
    return marks;
}

QStringList ClassReport::sources() const {
    QStringList files{homeworkFile};
    std::ranges::transform(students, std::back_inserter(files), &MarkedResult::file);
    return files;
}

ClassReport reportOn(const QStringList& paths) {
    ClassReport report;
    const QStringList files = filesAmong(paths);
    // A homework that is named goes before any that lies in a folder.
    QStringList named;
    std::ranges::copy_if(files, std::back_inserter(named), [&](const QString& file) {
        return std::ranges::count(paths, file, QDir::cleanPath) > 0;
    });
    QString fault = takeHomework(report, named);
    if (report.homeworkFile.isEmpty()) {
        fault = takeHomework(report, files);
    }
    if (report.homeworkFile.isEmpty()) {
        throw UserError(fault.isEmpty()
                            ? tr("The homework’s own HTML file is needed too, since it holds the key.")
                            : fault);
    }
    std::map<QString, std::vector<MarkedResult>> byName;
    for (const QString& file : files) {
        try {
            if (file != report.homeworkFile) {
                const MarkedResult student = markedResult(report.homework, file);
                byName[comparedName(student)].push_back(student);
            }
        } catch (const UserError& error) {
            report.skipped.push_back({file, error.message()});
        }
    }
    for (auto& [name, namesakes] : byName) {
        addNamesakes(report, std::move(namesakes));
    }
    std::ranges::sort(report.skipped, {}, &SkippedFile::file);
    tallyParts(report);
    tallyMistakes(report);
    return report;
}

} // namespace sentei::homework
