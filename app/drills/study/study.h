#pragma once

#include "app/drills/study/answer_log.h"
#include "app/drills/study/run.h"

#include <QTimer>

namespace sentei::study {

constexpr std::chrono::minutes mockDuration{45};

/// All the state of the drills, so that their widgets can be remade at any moment.
class Study : public QObject {
    Q_OBJECT

public:
    /// With the history in the user's data folder. No file is touched until it is needed.
    Study();
    explicit Study(const QString& historyPath);

    /// Reads the history afresh.
    Progress progress();
    /// What is wrong with the history; empty if all is well.
    QString problem() const { return log_.problem(); }
    /// Null if there is none.
    static QDate examDate();
    void setExamDate(QDate day);
    /// These throw `UserError`, and return how many answers were written, or were new.
    int exportHistory(const QString& path);
    int importHistory(const QString& path);

    /// Null between runs.
    const Run* run() const { return run_ ? &*run_ : nullptr; }
    /// Does nothing if there are no items. `limit` is for a mock exam, which is then handed in.
    void start(Run::Mode mode, std::vector<Item> items, std::chrono::milliseconds limit = mockDuration);
    void goTo(int place);
    /// Keeps what is being typed for the question on show.
    void setDraft(const QString& text);
    /// Marks and stores the answer or, in a mock exam, keeps it and moves on. False if it is unreadable.
    bool answer(const QString& given);
    /// Marks a mock exam. A blank counts as wrong in its score, but is not put in the history.
    void handIn();
    void leave();
    std::chrono::milliseconds timeLeft() const;

signals:
    void changed();
    /// The settings could not be written.
    void notRemembered(const QString& message);

private:
    /// The question on show, if it can still be answered.
    Item* openItem();
    /// Throws `UserError` rather than give a part of it.
    std::vector<Attempt> wholeHistory();

    AnswerLog log_;
    std::optional<Run> run_;
    QTimer bell_;
};

} // namespace sentei::study
