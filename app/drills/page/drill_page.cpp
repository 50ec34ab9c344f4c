#include "app/drills/page/drill_page.h"

#include "app/common/save_file.h"
#include "app/common/user_error.h"
#include "app/drills/homework/report_tables.h"
#include "app/drills/page/home_screen.h"
#include "app/drills/page/mock_screen.h"
#include "app/drills/page/parts.h"
#include "app/drills/page/problem_screen.h"
#include "app/drills/page/question_screen.h"
#include "app/drills/page/report_screen.h"
#include "app/drills/page/summary_screen.h"
#include "app/drills/study/homework_run.h"
#include "app/drills/study/study.h"
#include "widgets/controls/control.h"

#include <QKeyEvent>

namespace sentei::app {

DrillPage::DrillPage(study::Study& study)
    : study_(study), problem_(ui::plainLabel({}, "error")), news_(ui::plainLabel({}, "news")) {
    setObjectName("drills");
    problem_->setObjectName("history-problem");
    news_->setObjectName("history-news");
    auto* column = new QVBoxLayout(this);
    column->addWidget(problem_);
    column->addWidget(news_);
    connect(&study, &study::Study::changed, this, &DrillPage::renew);
}

QWidget* DrillPage::makeScreen() {
    const study::Run* run = study_.run();
    if (study_.isPlanningMock()) {
        return new MockScreen(study_, em_);
    }
    if (study_.report() != nullptr) {
        return new ReportScreen(*this, study_, em_);
    }
    if (run == nullptr) {
        return new HomeScreen(*this, study_, em_);
    }
    if (run->isAtSummary()) {
        return new SummaryScreen(*this, study_, em_);
    }
    if (run->item().isProblem()) {
        return new ProblemScreen(*this, study_, em_);
    }
    return new QuestionScreen(*this, study_, em_);
}

void DrillPage::renew() {
    if (!isVisible()) {
        return;
    }
    if (const int em = fontInfo().pixelSize(); em != em_) {
        em_ = em;
        setStyleSheet(drillStyleSheet(em));
        layout()->setContentsMargins(em * 3 / 2, em, em * 3 / 2, em);
    }
    if (screen_ != nullptr) {
        // The focus must not stray to the rest of the window meanwhile.
        setFocusProxy(nullptr);
        setFocus();
        // Not deleted at once: one of its buttons may be what led here.
        screen_->setParent(nullptr);
        screen_->hide();
        screen_->deleteLater();
    }
    screen_ = makeScreen();
    static_cast<QBoxLayout*>(layout())->insertWidget(1, screen_, 1);
    screen_->show();
    setFocusProxy(screen_);
    screen_->setFocus();
    problem_->setText(study_.problem());
    problem_->setHidden(study_.problem().isEmpty());
    news_->hide();
}

void DrillPage::say(const QString& message) {
    news_->setText(message);
    news_->show();
}

void DrillPage::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const UserError& error) {
        say(error.message());
    }
}

void DrillPage::openHomework(const QString& path) {
    attempt([&] { study_.startHomework(path); });
}

void DrillPage::saveResult(const QString& path) {
    if (const study::Run* run = study_.run(); run != nullptr && run->homework) {
        attempt([&] {
            refuseToReplace(path, sourceFiles() << run->file);
            saveFile(path, homework::resultBytes(*run->homework, study::resultOf(*run)));
            say(tr("Saved. Hand in the file %1.").arg(path));
        });
    }
}

void DrillPage::openReport(const QStringList& paths) {
    attempt([&] { study_.showReport(paths); });
}

void DrillPage::saveMarks(const QString& path) {
    if (const homework::ClassReport* report = study_.report()) {
        attempt([&] {
            refuseToReplace(path, sourceFiles());
            homework::saveMarks(*report, path);
            say(tr("The marks are saved in %1.").arg(path));
        });
    }
}

void DrillPage::exportHistory(const QString& path) {
    attempt([&] {
        refuseToReplace(path, sourceFiles());
        say(tr("Answers exported to %1: %2.").arg(path, QString::number(study_.exportHistory(path))));
    });
}

void DrillPage::importHistory(const QString& path) {
    try {
        say(tr("New answers imported: %1.").arg(study_.importHistory(path)));
    } catch (const UserError& error) {
        say(tr("Nothing was imported. %1").arg(error.message()));
    }
}

void DrillPage::showEvent(QShowEvent* /*event*/) {
    renew();
}

void DrillPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        // Later, since a style sheet is being applied to the present screen.
        QTimer::singleShot(0, this, [this] {
            if (fontInfo().pixelSize() != em_) {
                renew();
            }
        });
    }
}

void DrillPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        focusNextPrevChild(event->key() == Qt::Key_Down);
        return;
    }
    QAbstractButton* button = nullptr;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        button = qobject_cast<QAbstractButton*>(focusWidget());
        button = button != nullptr ? button : buttonForKey(*this, enterKey);
    } else if (event->text().size() == 1 &&
               !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        button = buttonForKey(*this, event->text().front());
    }
    // A key held down would answer the next question too.
    if (button != nullptr && !event->isAutoRepeat()) {
        button->click();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace sentei::app
