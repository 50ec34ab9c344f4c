#include "app/drills/study/study.h"

#include "app/common/save_settings.h"
#include "app/common/user_error.h"
#include "app/drills/dealer.h"
#include "app/drills/homework/class_report.h"
#include "app/drills/homework/key_json.h"
#include "app/drills/study/history_json.h"
#include "app/drills/study/homework_run.h"
#include "app/drills/study/syllabus.h"

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>
#include <limits>
#include <map>

namespace sentei::study {
namespace {

constexpr auto examDateKey = "study/examDate";

QString newId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

Attempt attemptAt(const Item& item, int part, const drills::Verdict& verdict) {
    const Answer& answer = item.answers[part];
    return {.id = newId(),
            .time = QDateTime::currentDateTimeUtc(),
            .kind = item.kind,
            .seed = item.seed,
            .given = answer.given,
            .isRight = verdict.isRight,
            .mistake = verdict.mistake,
            .version = subjectNamed(item.kind)->version,
            .part = part + 1,
            .parts = static_cast<int>(item.answers.size()),
            .marks = answer.marks,
            .followsOwnSlip = verdict.followsOwnSlip,
            .hints = answer.hints};
}

/// Moves each conceptual question on to one that neither the history nor this run has had in this round.
void avoidRepeats(std::vector<Item>& items, const std::vector<Attempt>& history) {
    std::map<QString, drills::Dealer> dealers;
    for (const Item& item : items) {
        if (!item.isProblem()) {
            dealers.try_emplace(item.kind, drills::kindNamed(item.kind));
        }
    }
    for (const Attempt& attempt : history) {
        const auto found = dealers.find(attempt.kind);
        if (found != dealers.end() && attempt.version == subjectNamed(attempt.kind)->version) {
            found->second.note(attempt.seed);
        }
    }
    for (Item& item : items) {
        item.seed = item.isProblem() ? item.seed : dealers.at(item.kind).deal(item.seed);
    }
}

} // namespace

Study::Study()
    : Study(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/history.sqlite") {}

Study::Study(const QString& historyPath) : log_(historyPath) {
    bell_.setSingleShot(true);
    bell_.setTimerType(Qt::PreciseTimer);
    connect(&bell_, &QTimer::timeout, this, &Study::handIn);
}

Progress Study::progress() {
    return progressOf(log_.read(), studyDay(QDateTime::currentDateTime()), examDate());
}

QDate Study::examDate() {
    return QDate::fromString(QSettings().value(examDateKey).toString(), Qt::ISODate);
}

void Study::setExamDate(QDate day) {
    if (!app::saveSettings({{examDateKey, day.toString(Qt::ISODate)}})) {
        emit notRemembered(
            tr("The exam date will not be remembered, because the settings could not be written."));
    }
    emit changed();
}

std::vector<Attempt> Study::wholeHistory() {
    std::vector<Attempt> attempts = log_.read();
    if (log_.isLocked()) {
        throw app::UserError(log_.problem());
    }
    return attempts;
}

int Study::exportHistory(const QString& path) {
    const std::vector<Attempt> attempts = wholeHistory();
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(log_.path())) {
        throw app::UserError(tr("%1 is the history itself. Choose another file.").arg(path));
    }
    writeHistory(path, attempts);
    return static_cast<int>(attempts.size());
}

int Study::importHistory(const QString& path) {
    const std::vector<Attempt> attempts = readHistory(path);
    const auto before = std::ssize(wholeHistory());
    log_.append(attempts);
    const auto added = std::ssize(log_.read()) - before;
    emit changed();
    return static_cast<int>(added);
}

void Study::planMock() {
    isPlanningMock_ = true;
    emit changed();
}

void Study::start(Run::Mode mode, std::vector<Item> items, std::optional<std::chrono::milliseconds> limit) {
    if (items.empty()) {
        return;
    }
    if (mode != Run::Mode::Mistakes) {
        avoidRepeats(items, log_.read());
    }
    for (Item& item : items) {
        item.answers.clear();
        std::ranges::transform(item.problem().parts, std::back_inserter(item.answers),
                               [](const drills::Part& part) { return Answer{part.marks}; });
    }
    run_ = Run{mode, std::move(items)};
    report_.reset();
    isPlanningMock_ = false;
    mode == Run::Mode::Mock ? bell_.start(limit.value_or(mockPlan_.duration())) : bell_.stop();
    emit changed();
}

void Study::showReport(const QStringList& paths) {
    report_ = std::make_shared<const homework::ClassReport>(homework::reportOn(paths));
    emit changed();
}

void Study::startHomework(const QString& path) {
    run_ = homeworkRun(homework::readHomework(path), path);
    emit changed();
}

void Study::setStudent(const QString& name) {
    if (run_ && run_->homework) {
        run_->student = name;
        reportIfNotKept(keepHomework(*run_));
    }
}

void Study::restartHomework() {
    if (run_ && run_->homework) {
        reportIfNotKept(forgetHomework(*run_));
        run_ = homeworkRun(*run_->homework, run_->file);
        emit changed();
    }
}

void Study::reportIfNotKept(bool isKept) {
    if (!isKept) {
        emit notRemembered(tr(
            "The homework will not be remembered, because the settings could not be written. Save its result before you leave it."));
    }
}

void Study::goTo(int place, int part) {
    if (run_) {
        run_->place = std::clamp(place, 0, run_->size());
        run_->part =
            run_->isAtSummary() ? 0 : std::clamp(part, 0, static_cast<int>(run_->item().answers.size()) - 1);
        emit changed();
    }
}

void Study::goOn() {
    if (run_ && !run_->isAtSummary()) {
        const bool isLastPart = run_->part + 1 == std::ssize(run_->item().answers);
        isLastPart ? goTo(run_->place + 1) : goTo(run_->place, run_->part + 1);
    }
}

void Study::goBack() {
    if (run_ && run_->part > 0) {
        goTo(run_->place, run_->part - 1);
    } else if (run_ && run_->place > 0) {
        goTo(run_->place - 1, std::numeric_limits<int>::max());
    }
}

Answer* Study::openAnswer() {
    return run_ && !run_->isAtSummary() && !run_->answer().verdict
               ? &run_->items[run_->place].answers[run_->part]
               : nullptr;
}

void Study::setDraft(const QString& text) {
    if (Answer* open = openAnswer()) {
        open->given = text;
    }
}

void Study::settle(Answer& answer, const drills::Verdict& verdict) {
    if (run()->homework) {
        answer.verdict = verdict;
        reportIfNotKept(keepHomework(*run()));
    } else {
        log_.append({attemptAt(run()->item(), run()->part, verdict)});
        answer.verdict = verdict;
    }
    emit changed();
}

bool Study::answer(const QString& given) {
    setDraft(given);
    Answer* open = openAnswer();
    const std::optional<drills::Verdict> verdict =
        open != nullptr ? run()->item().judge()[run()->part] : std::nullopt;
    if (!verdict) {
        return false;
    }
    run()->isExamRunning() ? goOn() : settle(*open, *verdict);
    return true;
}

void Study::giveUp() {
    if (Answer* open = openAnswer(); open != nullptr && !run()->isExamRunning()) {
        open->given.clear();
        settle(*open, {});
    }
}

void Study::showHint() {
    if (Answer* open = openAnswer(); open != nullptr && !run()->isExamRunning() &&
                                     open->hints < run()->item().problem().parts[run()->part].hints.size()) {
        ++open->hints;
        emit changed();
    }
}

void Study::handIn() {
    if (!run_ || !run_->isExamRunning()) {
        return;
    }
    bell_.stop();
    const QString mock = newId();
    std::vector<Attempt> attempts;
    for (Item& item : run_->items) {
        for (int part = 0; const std::optional<drills::Verdict>& verdict : item.judge()) {
            Answer& answer = item.answers[part];
            answer.given = verdict ? answer.given : QString();
            Attempt& attempt = attempts.emplace_back(
                attemptAt(item, part++, answer.verdict.emplace(verdict.value_or(drills::Verdict()))));
            attempt.mock = mock;
            attempt.difficulty = difficultyId(mockPlan_.difficulty);
        }
    }
    log_.append(attempts);
    goTo(run_->size());
}

void Study::leave() {
    bell_.stop();
    run_.reset();
    report_.reset();
    isPlanningMock_ = false;
    emit changed();
}

std::chrono::milliseconds Study::timeLeft() const {
    return std::chrono::milliseconds(std::max(0, bell_.remainingTime()));
}

} // namespace sentei::study
