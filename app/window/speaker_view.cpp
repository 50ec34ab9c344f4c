#include "app/window/speaker_view.h"

#include "app/export/slide_picture.h"
#include "app/workspace/workspace.h"
#include "widgets/controls/control.h"
#include "widgets/model/printable.h"
#include "widgets/theme/theme.h"

#include <QCloseEvent>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTime>
#include <QTimer>

namespace sentei::app {
namespace {

const Slide* slideAfter(const DeckPlayer& deck) {
    return deck.index() + 1 < std::ssize(deck.slides()) ? &deck.slides()[deck.index() + 1] : nullptr;
}

} // namespace

SpeakerView::SpeakerView(Workspace& workspace, const QElapsedTimer& talk, Form form)
    : workspace_(workspace), talk_(talk), form_(form), title_(ui::plainLabel({}, "title")),
      clock_(ui::plainLabel({}, "title")), notes_(new QPlainTextEdit), next_(ui::plainLabel({}, "task")),
      nextPicture_(new QLabel) {
    setObjectName(form == Form::Screen ? "speaker-screen" : "speaker-strip");
    setWindowTitle(tr("Notes"));
    setAutoFillBackground(true);
    clock_->setObjectName("clock");
    clock_->setAlignment(Qt::AlignRight);
    notes_->setReadOnly(true);
    notes_->setFocusPolicy(Qt::NoFocus);
    notes_->setAccessibleName(tr("Notes"));
    next_->setObjectName("next-title");
    next_->setAlignment(Qt::AlignTop);
    nextPicture_->setObjectName("next-picture");
    nextPicture_->setAlignment(Qt::AlignTop);

    auto* grid = new QGridLayout(this);
    grid->addWidget(title_, 0, 0);
    grid->addWidget(clock_, 0, 1);
    grid->addWidget(notes_, 1, 0, 2, 1);
    grid->addWidget(next_, 1, 1);
    grid->addWidget(nextPicture_, 2, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, form == Form::Screen ? 1 : 3);
    grid->setColumnStretch(1, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, notes_, next_, nextPicture_}) {
        const bool isLine = part == title_ || part == next_;
        part->setSizePolicy(QSizePolicy::Ignored, isLine ? QSizePolicy::Preferred : QSizePolicy::Ignored);
    }

    auto* ticks = new QTimer(this);
    ticks->start(500);
    connect(ticks, &QTimer::timeout, this, &SpeakerView::showTime);
    connect(&workspace.deck, &DeckPlayer::changed, this, &SpeakerView::showSlide);
    connect(&workspace.nextFrame, &SideFrame::changed, this, &SpeakerView::showNextPicture);
}

void SpeakerView::showSlide() {
    const DeckPlayer& deck = workspace_.deck;
    if (!isVisible() || deck.slides().empty()) {
        return;
    }
    const Slide& slide = deck.slides()[deck.index()];
    const Slide* next = slideAfter(deck);
    title_->setText(deck.placeText() + "   " + ui::printable(shownTitleOf(slide)));
    if (notes_->toPlainText() != slide.notes.text()) {
        notes_->setPlainText(slide.notes.text());
    }
    next_->setText(next != nullptr ? tr("Next: %1").arg(ui::printable(shownTitleOf(*next)))
                                   : tr("This is the last slide."));
    if (form_ == Form::Screen) {
        const bool hasLab = next != nullptr && !next->isText();
        workspace_.nextFrame.request(hasLab ? std::optional(next->scene) : std::nullopt);
        showNextPicture();
    }
}

void SpeakerView::showNextPicture() {
    const Slide* next = slideAfter(workspace_.deck);
    if (form_ != Form::Screen || !isVisible() || next == nullptr) {
        nextPicture_->clear();
        return;
    }
    Picture picture = slidePicture(*next, workspace_.nextFrame.frame());
    picture.size = {1280, 720};
    QPixmap whole(picture.size);
    {
        QPainter painter(&whole);
        picture.paint(painter);
    }
    nextPicture_->setPixmap(
        whole.scaled(nextPicture_->size(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
}

void SpeakerView::showTime() {
    if (isVisible() && talk_.isValid()) {
        const QTime spent = QTime(0, 0).addMSecs(static_cast<int>(talk_.elapsed()));
        clock_->setText(
            tr("%1 elapsed · %2").arg(spent.toString(u"H:mm:ss"), QTime::currentTime().toString(u"H:mm")));
    }
}

void SpeakerView::showEvent(QShowEvent* /*event*/) {
    setMinimumHeight(9 * font().pixelSize());
    showSlide();
    showTime();
}

void SpeakerView::resizeEvent(QResizeEvent* /*event*/) {
    if (form_ == Form::Screen) {
        setStyleSheet(ui::windowStyleSheet(ui::emForWindow(1.7 * size())));
        // Once the layout has followed.
        QMetaObject::invokeMethod(this, &SpeakerView::showNextPicture, Qt::QueuedConnection);
    }
}

void SpeakerView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit escaped();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SpeakerView::closeEvent(QCloseEvent* /*event*/) {
    emit escaped();
}

} // namespace sentei::app
