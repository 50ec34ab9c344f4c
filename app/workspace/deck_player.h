#pragma once

#include "app/scenes/deck.h"

#include <QObject>

#include <functional>

namespace sentei::app {

class Overlay;
class Session;

/// The open deck and the place in it. With no slides, the work to save is the present scene alone.
class DeckPlayer : public QObject {
    Q_OBJECT

public:
    /// Where the deck belongs, and what that file held when it was last read or written from here.
    struct File {
        QString path;
        QByteArray fingerprint;

        static File asItIsNow(const QString& path);
        /// Whether writing to `target` would lose what another program has put in this file since.
        bool isChangedAt(const QString& target) const;
    };

    DeckPlayer(Session& session, Overlay& overlay);

    const Deck& slides() const { return slides_; }
    int index() const { return index_; }
    /// The present slide, or null while the user is in another lab or view, or in a lesson.
    const Slide* slideOnShow() const;
    /// What is on screen, as a slide with no words.
    Slide presentSlide() const;
    /// Such as "3 / 12".
    QString placeText() const;
    /// The frame with the figures that the slide on show has chosen, as far as they have been revealed.
    ui::Frame staged(ui::Frame frame) const;
    /// Empty until it is saved.
    const File& file() const { return file_; }
    const QString& path() const { return file_.path; }

    /// Takes what a file holds, and starts the history afresh. A lone scene with no words makes no deck.
    void load(const Deck& deck, const File& file);
    /// As a crash left it: unsaved, but belonging to `file`.
    void recover(const Deck& slides, int index, const File& file);
    Deck toSave() const;
    void markSaved(const File& file);
    bool hasUnsavedSlides() const { return slides_ != saved_; }

    /// Does nothing past either end.
    void show(int index);
    /// The slide before, with all its figures.
    void goBack();
    /// Reveals the next figure, or else plays the sweep. False if neither is left.
    bool takeStep();
    /// Takes back the figures that have been revealed, and lets the sweep play again.
    void restartSteps();
    /// Shows the lab that is under a slide of text.
    void leaveText();
    /// While a lesson runs, no slide is on show.
    void setSuspended(bool suspended);

    // These can be undone.
    /// The present scene, after the present slide.
    void add();
    void addText();
    void replace();
    void remove();
    void move(int by);
    void edit(const std::function<void(Slide&)>& change);
    /// All that is typed on one slide is one step to undo.
    void type(LocalText Slide::* field, const QString& text);
    void setSlides(Deck slides, int index, int run = 0);

signals:
    /// The slides, the place among them, or which is on show.
    void changed();
    /// Empty to stop any sweep.
    void sweepAsked(const QString& parameter);

private:
    /// Sets the slide's scene up, without telling of a change.
    void enter(int index);
    void insert(const Slide& slide);
    void followScene();

    Session& session_;
    Overlay& overlay_;
    Deck slides_;
    Deck saved_;
    int index_ = 0;
    File file_;
    int typing_ = 0;
    /// How many figures are up, on a slide that reveals them. Absent for all.
    std::optional<std::size_t> revealed_;
    bool hasSwept_ = false;
    /// A slide of text stays up until this is no longer the session's scene.
    std::optional<labs::Scene> underText_;
    bool isSuspended_ = false;
    bool wasOnShow_ = false;
};

} // namespace sentei::app
