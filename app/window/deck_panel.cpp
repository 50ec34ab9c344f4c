#include "app/window/deck_panel.h"

#include "app/window/slide_parts_bar.h"
#include "app/workspace/workspace.h"

#include <QEvent>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

namespace sentei::app {

DeckPanel::DeckPanel(Workspace& workspace)
    : deck_(workspace.deck), list_(new QListWidget), title_(new QLineEdit), words_(new QPlainTextEdit),
      notes_(new QPlainTextEdit) {
    setObjectName("deck");
    list_->setAccessibleName(tr("Slides"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    title_->setPlaceholderText(tr("Title"));
    title_->setAccessibleName(tr("Title"));
    notes_->setPlaceholderText(tr("Notes, for you and for the handout"));
    notes_->setAccessibleName(notes_->placeholderText());
    notes_->setTabChangesFocus(true);
    notes_->setObjectName("slide-notes");
    words_->setTabChangesFocus(true);
    words_->setObjectName("slide-words");

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 4);
    grid->setSpacing(4);
    grid->addLayout(makeButtons(), 0, 0);
    grid->addWidget(list_, 1, 0);
    grid->addWidget(title_, 0, 1);
    grid->addWidget(words_, 1, 1);
    grid->addWidget(new SlidePartsBar(workspace), 0, 2);
    grid->addWidget(notes_, 1, 2);
    for (int column = 0; column < grid->columnCount(); ++column) {
        grid->setColumnStretch(column, 1);
    }

    connect(title_, &QLineEdit::textEdited, this, [this] { deck_.type(&Slide::title, title_->text()); });
    connect(words_, &QPlainTextEdit::textChanged, this,
            [this] { deck_.type(&Slide::words, words_->toPlainText()); });
    connect(notes_, &QPlainTextEdit::textChanged, this,
            [this] { deck_.type(&Slide::notes, notes_->toPlainText()); });
    connect(list_, &QListWidget::currentRowChanged, &deck_, &DeckPlayer::show);
    connect(list_, &QListWidget::itemClicked, &deck_, [this] { deck_.show(list_->currentRow()); });
    connect(&deck_, &DeckPlayer::changed, this, &DeckPanel::showDeck);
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
        return button;
    };
    add(tr("Add"), tr("Add the present scene as a slide"), std::nullopt, &DeckPlayer::add);
    add(tr("Text"), tr("Add a slide of text"), std::nullopt, &DeckPlayer::addText);
    QToolButton* replace =
        add(tr("Update"), tr("Put the present scene on this slide"), 0, &DeckPlayer::replace);
    connect(&deck_, &DeckPlayer::changed, replace, [this, replace] {
        replace->setEnabled(!deck_.slides().empty() && !deck_.slides()[deck_.index()].isText());
    });
    add(tr("Remove"), tr("Remove this slide"), 0, &DeckPlayer::remove);
    add("↑", tr("Move this slide up"), -1, [this] { deck_.move(-1); });
    add("↓", tr("Move this slide down"), 1, [this] { deck_.move(1); });
    return row;
}

void DeckPanel::showDeck() {
    const QSignalBlocker listBlocker(list_);
    const Deck& slides = deck_.slides();
    while (list_->count() != std::ssize(slides)) {
        list_->count() < std::ssize(slides) ? list_->addItem(QString()) : delete list_->item(0);
    }
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setText(QString::number(row + 1) + "  " + shownTitleOf(slides[row]));
    }
    list_->setCurrentRow(deck_.index());

    const Slide slide = slides.empty() ? Slide() : slides[deck_.index()];
    title_->setDisabled(slides.empty());
    words_->setPlaceholderText(slide.isText() && !slides.empty()
                                   ? tr("The text. Start a line with “- ” for a bullet.")
                                   : tr("A question, shown above the lab"));
    words_->setAccessibleName(words_->placeholderText());
    // Setting the same text would move the cursor of someone typing.
    if (title_->text() != slide.title.text()) {
        title_->setText(slide.title.text());
    }
    for (const auto& [field, text] : {std::pair{words_, slide.words.text()}, {notes_, slide.notes.text()}}) {
        const QSignalBlocker blocker(field);
        field->setDisabled(slides.empty());
        if (field->toPlainText() != text) {
            field->setPlainText(text);
        }
    }
}

void DeckPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        setFixedHeight(9 * font().pixelSize());
    }
    QWidget::changeEvent(event);
}

} // namespace sentei::app
