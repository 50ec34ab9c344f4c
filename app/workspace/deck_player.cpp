#include "app/workspace/deck_player.h"

#include "app/common/save_file.h"
#include "app/scenes/slide_parts.h"
#include "app/workspace/overlay.h"
#include "app/workspace/session.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace sentei::app {

DeckPlayer::File DeckPlayer::File::asItIsNow(const QString& path) {
    // Absolute, since a recovery copy carries it to a program that starts elsewhere.
    return {QFileInfo(path).absoluteFilePath(), fingerprintOf(path)};
}

bool DeckPlayer::File::isChangedAt(const QString& target) const {
    return isSameFile(path, target) && QFileInfo::exists(target) && fingerprintOf(target) != fingerprint;
}

DeckPlayer::DeckPlayer(Session& session, Overlay& overlay) : session_(session), overlay_(overlay) {
    connect(&session, &Session::sceneChanged, this, &DeckPlayer::followScene);
    connect(this, &DeckPlayer::changed, this, [this] { wasOnShow_ = slideOnShow() != nullptr; });
}

const Slide* DeckPlayer::slideOnShow() const {
    if (slides_.empty() || isSuspended_) {
        return nullptr;
    }
    const Slide& slide = slides_[index_];
    const bool isOnShow = slide.isText() ? underText_.has_value()
                                         : slide.scene.lab == session_.scene().lab &&
                                               &session_.lab().viewOf(slide.scene) == &session_.view();
    return isOnShow ? &slide : nullptr;
}

QString DeckPlayer::placeText() const {
    return QStringLiteral("%1 / %2").arg(index_ + 1).arg(slides_.size());
}

ui::Frame DeckPlayer::staged(ui::Frame frame) const {
    const Slide* slide = slideOnShow();
    if (slide == nullptr) {
        return frame;
    }
    frame = withChosenParts(std::move(frame), slide->parts);
    if (slide->parts.isRevealed && revealed_ && *revealed_ < frame.figures.size()) {
        frame.figures.resize(*revealed_);
    }
    return frame;
}

void DeckPlayer::followScene() {
    if (underText_ != session_.scene()) {
        underText_.reset();
    }
    if (wasOnShow_ != (slideOnShow() != nullptr)) {
        emit changed();
    }
}

void DeckPlayer::leaveText() {
    underText_.reset();
    followScene();
}

void DeckPlayer::setSuspended(bool suspended) {
    isSuspended_ = suspended;
    followScene();
}

void DeckPlayer::load(const Deck& deck, const File& file) {
    const Slide& first = deck.front();
    const bool isLoneScene = deck.size() == 1 && !first.isText() && first.parts == SlideParts() &&
                             (first.title.text() + first.notes.text() + first.words.text()).isEmpty();
    slides_ = deck;
    file_ = file;
    enter(0);
    saved_ = slides_ = isLoneScene ? Deck() : deck;
    session_.history().clear();
    restartSteps();
}

void DeckPlayer::recover(const Deck& slides, int index, const File& file) {
    // No undo may bring another file's slides back under this one's name.
    saved_ = slides_ = {};
    session_.history().clear();
    file_ = file;
    setSlides(slides, index);
}

Slide DeckPlayer::presentSlide() const {
    Slide slide{.scene = session_.scene(),
                .veil = {overlay_.veil().test, overlay_.veil().answer},
                .enlarged = overlay_.enlarged()};
    if (const Slide* shown = slideOnShow()) {
        slide.parts = shown->parts;
    }
    if (const std::optional<labs::Scene>& pinned = overlay_.pinned().scene();
        pinned && pinned->lab == slide.scene.lab && pinned->table == slide.scene.table) {
        slide.pinned = pinned;
    }
    return slide;
}

Deck DeckPlayer::toSave() const {
    return slides_.empty() ? Deck{presentSlide()} : slides_;
}

void DeckPlayer::markSaved(const File& file) {
    file_ = file;
    saved_ = slides_;
    session_.history().setClean();
    emit changed();
}

void DeckPlayer::show(int index) {
    if (index >= 0 && index < std::ssize(slides_)) {
        enter(index);
        restartSteps();
    }
}

void DeckPlayer::enter(int index) {
    index_ = index;
    typing_ = 0;
    emit sweepAsked({});
    const Slide& slide = slides_[index];
    if (!slide.isText()) {
        session_.setScene(slide.scene);
    }
    underText_ = session_.scene();
    overlay_.setVeil(slide.veil);
    overlay_.setEnlarged(slide.enlarged);
    overlay_.pinned().request(slide.pinned);
}

void DeckPlayer::restartSteps() {
    revealed_ = 1;
    hasSwept_ = false;
    emit changed();
}

void DeckPlayer::goBack() {
    if (index_ > 0) {
        show(index_ - 1);
        revealed_.reset();
        emit changed();
    }
}

bool DeckPlayer::takeStep() {
    const Slide* slide = slideOnShow();
    if (slide == nullptr) {
        return false;
    }
    // The lab may still be computing, so the slide's own list comes first.
    const std::size_t count = slide->parts.figures.isEmpty()
                                  ? session_.frame().figures.size()
                                  : static_cast<std::size_t>(slide->parts.figures.size());
    if (slide->parts.isRevealed && revealed_ && *revealed_ < count) {
        ++*revealed_;
        emit changed();
        return true;
    }
    if (!slide->parts.sweep.isEmpty() && !std::exchange(hasSwept_, true)) {
        emit sweepAsked(slide->parts.sweep);
        return true;
    }
    return false;
}

void DeckPlayer::setSlides(Deck slides, int index, int run) {
    const auto putting = [this](Deck deck, int place) {
        return [this, deck = std::move(deck), place] {
            slides_ = deck;
            index_ = std::clamp(place, 0, std::max(0, static_cast<int>(deck.size()) - 1));
            revealed_.reset(); // A slide that is being edited is seen whole.
            underText_ = session_.scene();
            emit changed();
        };
    };
    const auto undoIt = putting(slides_, index_);
    const auto redoIt = putting(std::move(slides), index);
    typing_ = run;
    redoIt();
    session_.history().record(undoIt, redoIt, run);
}

void DeckPlayer::insert(const Slide& slide) {
    Deck slides = slides_;
    const int place = slides.empty() ? 0 : index_ + 1;
    slides.insert(slides.begin() + place, slide);
    setSlides(slides, place);
}

void DeckPlayer::add() {
    Slide slide = presentSlide();
    slide.title.setText(session_.lab().title);
    insert(slide);
}

void DeckPlayer::addText() {
    emit sweepAsked({});
    insert({});
}

void DeckPlayer::edit(const std::function<void(Slide&)>& change) {
    Deck slides = slides_;
    change(slides.at(index_));
    if (slides != slides_) {
        setSlides(slides, index_);
    }
}

void DeckPlayer::replace() {
    edit([this](Slide& slide) {
        Slide present = presentSlide();
        present.title = slide.title;
        present.notes = slide.notes;
        present.words = slide.words;
        slide = present;
    });
}

void DeckPlayer::remove() {
    Deck slides = slides_;
    slides.erase(slides.begin() + index_);
    setSlides(slides, index_);
}

void DeckPlayer::move(int by) {
    Deck slides = slides_;
    std::swap(slides.at(index_), slides.at(index_ + by));
    setSlides(slides, index_ + by);
}

void DeckPlayer::type(LocalText Slide::* field, const QString& text) {
    Deck slides = slides_;
    (slides.at(index_).*field).setText(text);
    setSlides(slides, index_, typing_ == 0 ? session_.history().newRun() : typing_);
}

} // namespace sentei::app
