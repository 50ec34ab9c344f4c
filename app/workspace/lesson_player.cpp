#include "app/workspace/lesson_player.h"

#include "app/common/save_settings.h"
#include "app/common/user_error.h"
#include "app/workspace/overlay.h"
#include "app/workspace/session.h"
#include "widgets/model/marked_text.h"

#include <QSettings>
#include <QUrl>

#include <utility>

namespace sentei::app {
namespace {

const QString lastLessonKey = QStringLiteral("lessons/last");

QString lessonPlaceKey(const QString& id) {
    return "lessons/step/" + QUrl::toPercentEncoding(id);
}

QString lessonFinishedKey(const QString& id) {
    return "lessons/finished/" + QUrl::toPercentEncoding(id);
}

std::vector<LessonStep> pagesOf(const Lesson& lesson) {
    std::vector<LessonStep> pages = lesson.steps;
    LessonStep page = closingStep(lesson);
    if (!lesson.recap.empty()) {
        pages.push_back(page);
    }
    for (const ClosingQuestion& question : lesson.questions) {
        page.prediction = question.asked;
        page.explanation.text = question.explanation;
        pages.push_back(page);
    }
    return pages;
}

} // namespace

LessonPlayer::LessonPlayer(Session& session, Overlay& overlay) : session_(session), overlay_(overlay) {
    connect(&session, &Session::frameChanged, this, &LessonPlayer::readFrame);
    connect(&session, &Session::sceneChanged, this, [this] { sceneDrag_ = session_.drag(); });
    connect(&session, &Session::labChanged, this, [this] {
        if (isActive() && lesson_->lab != session_.scene().lab) {
            stop();
        }
    });
    connect(&session, &Session::failed, this, [this] {
        if (isActive() && phase_ == Phase::Loading) {
            stop();
        }
    });
}

QString LessonPlayer::lastLessonId() {
    return QSettings().value(lastLessonKey, courseIds().value(0)).toString();
}

bool LessonPlayer::isFinished(const QString& id) {
    return QSettings().value(lessonFinishedKey(id)).toBool();
}

LessonPlayer::Part LessonPlayer::part() const {
    if (index_ < std::ssize(lesson_->steps)) {
        return Part::Step;
    }
    return step().prediction ? Part::Question : Part::Recap;
}

void LessonPlayer::start(const QString& labOrPath) {
    Lesson lesson = openLesson(labOrPath);
    pages_ = pagesOf(lesson);
    lesson_ = std::move(lesson);
    const int place = QSettings().value(lessonPlaceKey(lesson_->id)).toInt();
    goTo(place < pageCount() ? place : 0);
}

void LessonPlayer::rememberFinish() {
    const QStringList course = courseIds();
    QVariantMap place{{lessonPlaceKey(lesson_->id), QVariant()}, {lessonFinishedKey(lesson_->id), true}};
    if (const qsizetype index = course.indexOf(lesson_->id); index >= 0) {
        place[lastLessonKey] = course.value(index + 1, lesson_->id);
    }
    remember(place);
    emit finished();
}

void LessonPlayer::stop() {
    if (isActive()) {
        lesson_.reset();
        overlay_.setVeil({});
        emit stepChanged();
    }
}

void LessonPlayer::goTo(int index) {
    if (index >= pageCount()) {
        rememberFinish();
        const QStringList course = courseIds();
        if (const qsizetype place = course.indexOf(lesson_->id); place >= 0 && place + 1 < course.size()) {
            start(course[place + 1]);
        } else {
            stop();
        }
        return;
    }
    index_ = std::max(index, 0);
    remember({{lastLessonKey, lesson_->id}, {lessonPlaceKey(lesson_->id), index_}});
    guess_.reset();
    phase_ = Phase::Loading;
    session_.visit(step().scene);
    veil(step().prediction.has_value());
    emit stepChanged();
    readFrame();
}

void LessonPlayer::remember(const QVariantMap& place) {
    const bool isRemembered = saveSettings(place);
    if (std::exchange(wasRemembered_, isRemembered) && !isRemembered) {
        emit notRemembered(tr(
            "Your place in the lesson will not be remembered, because the settings could not be written."));
    }
}

void LessonPlayer::veil(bool isAsking) {
    overlay_.setVeil({.answer = isAsking, .keepsWorking = isAsking},
                     isAsking ? step().predictionFigures : QStringList());
}

void LessonPlayer::enter(Phase phase) {
    phase_ = phase;
    veil(phase == Phase::Predicting);
    if (phase == Phase::Done && part() == Part::Question && index_ + 1 == pageCount()) {
        rememberFinish();
    }
    emit phaseChanged();
}

void LessonPlayer::readFrame() {
    if (!isActive() || !session_.isSettled() || session_.frameScene() != session_.scene()) {
        return;
    }
    const Reading now(session_.scene(), session_.frame());
    if (phase_ == Phase::Loading) {
        start_ = end_ = now;
        endScene_ = session_.scene();
        hasMovedOn_ = false;
        if (step().prediction) {
            enter(Phase::Predicting);
        } else {
            predict(std::nullopt);
        }
        return;
    }
    hasMovedOn_ = !isMetBy(now);
    if (!hasMovedOn_) {
        end_ = now;
        endScene_ = session_.scene();
    }
    if (phase_ == Phase::Working && !hasMovedOn_) {
        meetingDrag_ = sceneDrag_;
        enter(Phase::Done);
    } else if (phase_ == Phase::Done && hasMovedOn_ && step().task && sceneDrag_ != 0 &&
               sceneDrag_ == meetingDrag_) {
        enter(Phase::Working); // The drag only passed through the goal.
    } else {
        emit endChanged();
    }
}

bool LessonPlayer::isMetBy(const Reading& now) const {
    const std::optional<LessonTask>& task = step().task;
    try {
        return task ? now.meets(*task) : session_.scene() == endScene_;
    } catch (const UserError&) {
        return false; // A readout of another view meets no goal.
    }
}

void LessonPlayer::returnToEnd() {
    session_.setScene(endScene_);
}

void LessonPlayer::predict(std::optional<int> choice) {
    guess_ = choice;
    enter(step().task ? Phase::Working : Phase::Done);
    if (step().task) {
        readFrame();
    }
}

void LessonPlayer::solve() {
    session_.setScene(session_.lab().withValues(step().scene, step().task->solution));
}

void LessonPlayer::advance() {
    if (phase_ == Phase::Predicting) {
        predict(std::nullopt);
    } else if (phase_ == Phase::Working &&
               session_.scene() != session_.lab().withValues(step().scene, step().task->solution)) {
        solve();
    } else {
        goTo(index_ + 1);
    }
}

QString LessonPlayer::words(const LocalText& text, const Reading& now) const {
    try {
        return filled(text, step(), start_, now);
    } catch (const UserError& error) {
        return ui::asMarked(error.message());
    }
}

} // namespace sentei::app
