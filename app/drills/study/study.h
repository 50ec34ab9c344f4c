#pragma once

#include "app/drills/study/answer_log.h"
#include "app/drills/study/mock.h"

#include <QTimer>

namespace sentei::homework {
struct ClassReport;
}

namespace sentei::study {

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

    /// Whether a mock exam is being chosen, between runs.
    bool isPlanningMock() const { return isPlanningMock_; }
    void planMock();
    /// The last choice, which is offered again.
    const MockPlan& mockPlan() const { return mockPlan_; }
    void setMockPlan(const MockPlan& plan) { mockPlan_ = plan; }

    /// A class's results, while they are on show. They never enter the history.
    const homework::ClassReport* report() const { return report_.get(); }
    /// Of the homework and the results among these files and folders. Throws `UserError`.
    void showReport(const QStringList& paths);

    /// Null between runs.
    const Run* run() const { return run_ ? &*run_ : nullptr; }
    /// Does nothing if there are no items. A mock exam is handed in after `limit`, or else its plan's time.
    void start(Run::Mode mode, std::vector<Item> items, std::optional<std::chrono::milliseconds> limit = {});
    /// Takes it up where it was left. Throws `UserError`.
    void startHomework(const QString& path);
    /// Whose homework it is.
    void setStudent(const QString& name);
    /// Erases its name and answers.
    void restartHomework();
    void goTo(int place, int part = 0);
    /// These go through a problem part by part.
    void goOn();
    void goBack();
    /// Keeps what is being typed for the question on show.
    void setDraft(const QString& text);
    /// Marks and stores the answer or, in a mock exam, keeps it and moves on. False if it is unreadable.
    bool answer(const QString& given);
    /// “I don’t know”, which is stored as a wrong answer. Neither this nor a hint is to be had in a mock
    /// exam.
    void giveUp();
    void showHint();
    /// Marks and stores a mock exam.
    void handIn();
    void leave();
    std::chrono::milliseconds timeLeft() const;

signals:
    void changed();
    /// The settings could not be written.
    void notRemembered(const QString& message);

private:
    /// The question on show, if it can still be answered.
    Answer* openAnswer();
    /// It is stored before it is shown as marked.
    void settle(Answer& answer, const drills::Verdict& verdict);
    void reportIfNotKept(bool isKept);
    /// Throws `UserError` rather than give a part of it.
    std::vector<Attempt> wholeHistory();

    AnswerLog log_;
    std::optional<Run> run_;
    std::shared_ptr<const homework::ClassReport> report_;
    MockPlan mockPlan_;
    bool isPlanningMock_ = false;
    QTimer bell_;
};

} // namespace sentei::study
