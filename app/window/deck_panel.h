#pragma once

#include <QWidget>

class QHBoxLayout;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace sentei::app {

class DeckPlayer;
struct Workspace;

/// The deck's slides in order, with the present one's title, words, notes and parts.
class DeckPanel : public QWidget {
    Q_OBJECT

public:
    explicit DeckPanel(Workspace& workspace);

protected:
    void changeEvent(QEvent* event) override;

private:
    QHBoxLayout* makeButtons();
    void showDeck();

    DeckPlayer& deck_;
    QListWidget* list_;
    QLineEdit* title_;
    QPlainTextEdit* words_;
    QPlainTextEdit* notes_;
};

} // namespace sentei::app
