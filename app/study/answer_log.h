#pragma once

#include "app/study/attempt.h"

#include <QCoreApplication>

#include <optional>
#include <vector>

namespace sentei::study {

/// Why the log's file cannot be used.
struct LogFault {
    enum class Cause { Unwritable, Damaged, Newer };

    Cause cause = Cause::Unwritable;
};

/// The append-only history, in an SQLite file that several windows may share. What cannot be saved is held
/// in memory, and tried again each time.
class AnswerLog {
    Q_DECLARE_TR_FUNCTIONS(AnswerLog)

public:
    /// Touches no file yet.
    explicit AnswerLog(QString path);

    const QString& path() const { return path_; }
    /// Oldest first, with whatever other windows have added.
    std::vector<Attempt> read();
    /// They are on disk when this returns, unless there is a `problem`. Ids already there are passed over.
    void append(const std::vector<Attempt>& attempts);
    /// Why nothing is being saved, as the last `read` or `append` found; empty if all is well.
    QString problem() const;

private:
    void save();

    QString path_;
    std::vector<Attempt> unsaved_;
    std::optional<LogFault> fault_;
};

} // namespace sentei::study
