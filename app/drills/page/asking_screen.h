#pragma once

#include "app/drills/study/run.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;

namespace sentei::study {
class Study;
}

namespace sentei::app {

class DrillPage;

/// What the screens of a question and of a problem share: between the run's header and its footer, the way to
/// answer what is on show or, once that is marked, its verdict and working.
class AskingScreen : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AskingScreen)

public:
    /// What was given and what is right, as a sentence of marked text.
    static QString answersText(const drills::Question& question, const study::Answer& answer);

protected:
    AskingScreen(DrillPage& page, study::Study& study, int em);

    int em() const { return em_; }
    const study::Run& run() const { return run_; }
    const drills::Problem& problem() const { return problem_; }
    const drills::Part& part() const { return problem_.parts[run_.part]; }
    const drills::Question& question() const { return part().question; }
    /// The row between the header and the footer.
    QBoxLayout* sides() const { return sides_; }

    /// Unless a mock exam is running.
    void addTopic(QBoxLayout* column) const;
    /// `isTight` where the feedback is to come in the same column.
    void addEntry(QBoxLayout* column, bool isTight);
    /// Once it is marked.
    void addFeedback(QBoxLayout* column) const;
    /// Last, so that Tab and Enter find the answer's own buttons first.
    void addFooter();

private:
    void addChoice(QBoxLayout* column, int choice, bool isTight);
    void addNumberField(QBoxLayout* column);
    void addExpressionField(QBoxLayout* column);
    /// Adds to `row` the button that answers with the field's text. `refuse` says that it is unreadable.
    void submitFrom(QLineEdit* field, QBoxLayout* row, const std::function<void()>& refuse);
    void addHelp(QBoxLayout* row);
    void addWaysToLearn(QBoxLayout* row, const drills::Verdict& verdict);

    DrillPage& page_;
    study::Study& study_;
    int em_;
    study::Run run_;
    drills::Problem problem_;
    QBoxLayout* sides_;
};

} // namespace sentei::app
