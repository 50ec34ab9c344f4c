#include "app/window/deck_panel.h"

#include "app/workspace/deck_player.h"

#include <QEvent>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

namespace sentei::app {

DeckPanel::DeckPanel(DeckPlayer& deck)
    : deck_(deck), list_(new QListWidget), title_(new QLineEdit), notes_(new QPlainTextEdit) {
    setObjectName("deck");
    list_->setAccessibleName(tr("Slides"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    title_->setPlaceholderText(tr("Title"));
    title_->setAccessibleName(tr("Title"));
    notes_->setPlaceholderText(tr("Notes, for you and for the handout"));
    notes_->setAccessibleName(notes_->placeholderText());
    notes_->setTabChangesFocus(true);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 4);
    grid->setSpacing(4);
    grid->addLayout(makeButtons(), 0, 0);
    grid->addWidget(list_, 1, 0);
    grid->addWidget(title_, 0, 1);
    grid->addWidget(notes_, 1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);

    const auto takeWords = [this] { deck_.setWords(title_->text(), notes_->toPlainText()); };
    connect(title_, &QLineEdit::textEdited, this, takeWords);
    connect(notes_, &QPlainTextEdit::textChanged, this, takeWords);
    connect(list_, &QListWidget::currentRowChanged, &deck, &DeckPlayer::show);
    connect(list_, &QListWidget::itemClicked, &deck, [this] { deck_.show(list_->currentRow()); });
    connect(&deck, &DeckPlayer::changed, this, &DeckPanel::showDeck);
}

QHBoxLayout* DeckPanel::makeButtons() {
    auto* row = new QHBoxLayout;
    // `reach` is how far from the present slide the button needs another to be.
    const auto add = [&](const QString& text, const QString& tip, std::optional<int> reach,
                         const auto& action) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, &deck_, action);
        connect(&deck_, &DeckPlayer::changed, button, [this, button, reach] {
            button->setEnabled(!reach || (deck_.index() + *reach >= 0 &&
                                          deck_.index() + *reach < std::ssize(deck_.slides())));
        });
    };
    add(tr("Add"), tr("Add the present scene as a slide"), std::nullopt, &DeckPlayer::add);
    add(tr("Update"), tr("Put the present scene on this slide"), 0, &DeckPlayer::replace);
    add(tr("Remove"), tr("Remove this slide"), 0, &DeckPlayer::remove);
    add("↑", tr("Move this slide up"), -1, [this] { deck_.move(-1); });
    add("↓", tr("Move this slide down"), 1, [this] { deck_.move(1); });
    return row;
}

void DeckPanel::showDeck() {
    const QSignalBlocker listBlocker(list_);
    const QSignalBlocker notesBlocker(notes_);
    const Deck& slides = deck_.slides();
    while (list_->count() != std::ssize(slides)) {
        list_->count() < std::ssize(slides) ? list_->addItem(QString()) : delete list_->item(0);
    }
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setText(QString::number(row + 1) + "  " + slides[row].title.text());
    }
    list_->setCurrentRow(deck_.index());

    const Slide slide = slides.empty() ? Slide() : slides[deck_.index()];
    title_->setDisabled(slides.empty());
    notes_->setDisabled(slides.empty());
    // Setting the same text would move the cursor of someone typing.
    if (title_->text() != slide.title.text()) {
        title_->setText(slide.title.text());
    }
    if (notes_->toPlainText() != slide.notes.text()) {
        notes_->setPlainText(slide.notes.text());
    }
}

void DeckPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        setFixedHeight(9 * font().pixelSize());
    }
    QWidget::changeEvent(event);
}

} // namespace sentei::app
