#include "app/drills/study/study.h"

#include "app/common/save_settings.h"
#include "app/common/user_error.h"
#include "app/drills/dealer.h"
#include "app/drills/kind.h"
#include "app/drills/study/history_json.h"

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>
#include <map>

namespace sentei::study {
namespace {

constexpr auto examDateKey = "study/examDate";

Attempt attemptAt(const Item& item, const drills::Verdict& verdict) {
    return {QUuid::createUuid().toString(QUuid::WithoutBraces),
            QDateTime::currentDateTimeUtc(),
            item.kind,
            item.seed,
            item.given,
            verdict.isRight,
            verdict.mistake,
            drills::kindNamed(item.kind).version};
}

/// Moves each conceptual question on to one that neither the history nor this run has had in this round.
void avoidRepeats(std::vector<Item>& items, const std::vector<Attempt>& history) {
    std::map<QString, drills::Dealer> dealers;
    for (const Item& item : items) {
        dealers.try_emplace(item.kind, drills::kindNamed(item.kind));
    }
    for (const Attempt& attempt : history) {
        const auto found = dealers.find(attempt.kind);
        if (found != dealers.end() && attempt.version == drills::kindNamed(attempt.kind).version) {
            found->second.note(attempt.seed);
        }
    }
    for (Item& item : items) {
        item.seed = dealers.at(item.kind).deal(item.seed);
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
    return progressOf(log_.read(), QDate::currentDate(), examDate());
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

void Study::start(Run::Mode mode, std::vector<Item> items, std::chrono::milliseconds limit) {
    if (items.empty()) {
        return;
    }
    if (mode != Run::Mode::Mistakes) {
        avoidRepeats(items, log_.read());
    }
    run_ = Run{mode, std::move(items)};
    mode == Run::Mode::Mock ? bell_.start(limit) : bell_.stop();
    emit changed();
}

void Study::goTo(int place) {
    if (run_) {
        run_->place = std::clamp(place, 0, run_->size());
        emit changed();
    }
}

Item* Study::openItem() {
    return run_ && !run_->isAtSummary() && !run_->items[run_->place].verdict ? &run_->items[run_->place]
                                                                             : nullptr;
}

void Study::setDraft(const QString& text) {
    if (Item* item = openItem()) {
        item->given = text;
    }
}

bool Study::answer(const QString& given) {
    setDraft(given);
    Item* item = openItem();
    const std::optional<drills::Verdict> verdict = item != nullptr ? item->judge() : std::nullopt;
    if (!run_ || !verdict) {
        return false;
    }
    if (run_->isExamRunning()) {
        ++run_->place;
    } else {
        // Stored before it is shown as marked.
        log_.append({attemptAt(*item, *verdict)});
        item->verdict = verdict;
    }
    emit changed();
    return true;
}

void Study::handIn() {
    if (!run_ || !run_->isExamRunning()) {
        return;
    }
    bell_.stop();
    std::vector<Attempt> attempts;
    for (Item& item : run_->items) {
        if (const std::optional<drills::Verdict> verdict = item.judge()) {
            attempts.push_back(attemptAt(item, *verdict));
            item.verdict = verdict;
        } else {
            item.given.clear();
            item.verdict = drills::Verdict();
        }
    }
    log_.append(attempts);
    goTo(run_->size());
}

void Study::leave() {
    bell_.stop();
    run_.reset();
    emit changed();
}

std::chrono::milliseconds Study::timeLeft() const {
    return std::chrono::milliseconds(std::max(0, bell_.remainingTime()));
}

} // namespace sentei::study
