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

ui::Veil predictionVeil(bool isAsking) {
    return {.answer = isAsking, .keepsWorking = isAsking};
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

void LessonPlayer::start(const QString& labOrPath) {
    lesson_ = openLesson(labOrPath);
    const int place = QSettings().value(lessonPlaceKey(lesson_->id)).toInt();
    goTo(place < std::ssize(lesson_->steps) ? place : 0);
}

void LessonPlayer::stop() {
    if (isActive()) {
        lesson_.reset();
        overlay_.setVeil({});
        emit stepChanged();
    }
}

void LessonPlayer::goTo(int index) {
    if (index >= std::ssize(lesson_->steps)) {
        remember({{lessonPlaceKey(lesson_->id), QVariant()}});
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
    overlay_.setVeil(predictionVeil(step().prediction.has_value()));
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

void LessonPlayer::enter(Phase phase) {
    phase_ = phase;
    overlay_.setVeil(predictionVeil(phase == Phase::Predicting));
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
