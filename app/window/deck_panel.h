#pragma once

#include <QWidget>

class QHBoxLayout;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace sentei::app {

class DeckPlayer;

/// The deck's slides in order, with the present one's title and notes.
class DeckPanel : public QWidget {
    Q_OBJECT

public:
    explicit DeckPanel(DeckPlayer& deck);

protected:
    void changeEvent(QEvent* event) override;

private:
    QHBoxLayout* makeButtons();
    void showDeck();

    DeckPlayer& deck_;
    QListWidget* list_;
    QLineEdit* title_;
    QPlainTextEdit* notes_;
};

} // namespace sentei::app
