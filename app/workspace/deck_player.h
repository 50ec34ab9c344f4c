#pragma once

#include "app/scenes/deck.h"

#include <QObject>

namespace sentei::app {

class Overlay;
class Session;

/// The open deck and the place in it. With no slides, the work to save is the present scene alone.
class DeckPlayer : public QObject {
    Q_OBJECT

public:
    DeckPlayer(Session& session, Overlay& overlay) : session_(session), overlay_(overlay) {}

    const Deck& slides() const { return slides_; }
    int index() const { return index_; }
    /// Empty until it is saved.
    const QString& path() const { return path_; }

    /// Takes what a file holds, and starts the history afresh. A lone scene with no words makes no deck.
    void load(const Deck& deck, const QString& path);
    /// As a crash left it: unsaved, but belonging to `path`.
    void recover(const Deck& slides, int index, const QString& path);
    Deck toSave() const;
    void markSaved(const QString& path);
    bool hasUnsavedSlides() const { return slides_ != saved_; }

    /// Does nothing past either end.
    void show(int index);

    // These can be undone.
    /// The present scene, after the present slide.
    void add();
    void replace();
    void remove();
    void move(int by);
    void setWords(const QString& title, const QString& notes);
    void setSlides(Deck slides, int index, int run = 0);

    /// After the language has changed.
    void showCaption();

signals:
    void changed();

private:
    Slide presentSlide() const;

    Session& session_;
    Overlay& overlay_;
    Deck slides_;
    Deck saved_;
    int index_ = 0;
    QString path_;
    int typing_ = 0;
};

} // namespace sentei::app
