#include "app/window/stage.h"

#include "app/scenes/slide_parts.h"
#include "app/workspace/easel.h"
#include "app/workspace/workspace.h"
#include "widgets/controls/control.h"
#include "widgets/frame/brush_bar.h"
#include "widgets/frame/brush_layer.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace sentei::app {

Stage::Stage(Workspace& workspace)
    : session_(workspace.session), overlay_(workspace.overlay), deck_(workspace.deck),
      easel_(new Easel(session_, this)), brushLayer_(new ui::BrushLayer(board())),
      busy_(new QProgressBar(this)), news_(ui::plainLabel({}, "news")) {
    news_->setParent(this);
    news_->setWordWrap(false);
    news_->hide();
    newsReading_.setSingleShot(true);
    connect(&newsReading_, &QTimer::timeout, news_, &QWidget::hide);
    busy_->setObjectName("busy");
    busy_->setTextVisible(false);
    showBusy(false);

    connect(&session_, &Session::frameChanged, this, &Stage::showFrame);
    connect(&overlay_, &Overlay::changed, this, &Stage::redraw);
    connect(&deck_, &DeckPlayer::changed, this, &Stage::redraw);
    connect(&board(), &ui::FigureBoard::enlargedChanged, this, [this] {
        overlay_.setEnlarged(board().enlarged());
        takeBackClick();
    });
    connect(&session_, &Session::busyChanged, this, &Stage::showBusy);
    connect(&board(), &ui::FigureBoard::dragChanged, this, &Stage::setDragging);
    connect(&board(), &ui::FigureBoard::parameterPicked, this, &Stage::pick);
    connect(&board(), &ui::FigureBoard::gestured, this, [this](const ui::Gesture& gesture) {
        if (shownLab_ == session_.scene().lab) {
            changeByFigure(session_.lab().edit(session_.scene(), gesture));
        }
    });
    setUpBrush(workspace);
}

void Stage::setUpBrush(Workspace& workspace) {
    auto* bar = new ui::BrushBar;
    auto* column = qobject_cast<QBoxLayout*>(layout());
    column->insertWidget(column->indexOf(&board()), bar);
    bar->hide();
    connect(bar, &ui::BrushBar::chosen, easel_, &Easel::setBrush);
    connect(bar, &ui::BrushBar::classAsked, easel_, &Easel::addClass);
    connect(bar, &ui::BrushBar::blankAsked, easel_, &Easel::blankSheet);
    connect(bar, &ui::BrushBar::doneAsked, easel_, [this] { easel_->setOn(false); });
    connect(easel_, &Easel::changed, bar, [this, bar] {
        bar->setVisible(easel_->isOn());
        if (easel_->isOn()) {
            bar->setState(easel_->palette(), easel_->brush());
        }
    });
    connect(easel_, &Easel::inked, this, &Stage::redraw);
    connect(easel_, &Easel::said, this, &Stage::showNews);
    connect(brushLayer_, &ui::BrushLayer::strokeBegan, this, [this](const ui::Plot& plot) {
        setDragging(true);
        easel_->beginStroke(plot);
    });
    connect(brushLayer_, &ui::BrushLayer::swept, easel_, &Easel::sweep);
    connect(brushLayer_, &ui::BrushLayer::strokeEnded, this, [this] {
        setDragging(false);
        easel_->endStroke();
    });
    // A lesson keeps to its own data.
    const auto follow = [this, &lesson = workspace.lesson] {
        const Slide* slide = deck_.slideOnShow();
        easel_->setBarred(lesson.isActive() || (slide != nullptr && slide->isText()));
    };
    connect(&workspace.lesson, &LessonPlayer::stepChanged, this, follow);
    connect(&deck_, &DeckPlayer::changed, this, follow);
}

void Stage::redraw() {
    const Slide* slide = deck_.slideOnShow();
    setDress(slide != nullptr ? dressOf(*slide) : ui::SlideDress());
    const labs::Lab& lab = session_.lab();
    if (slide != nullptr) {
        setTitle(shownTitleOf(*slide), deck_.placeText());
    }
    if (slide != nullptr && slide->isText()) {
        setFrame({}); // Or it would be seen again while the next slide is computed.
        return;
    }
    if (session_.frameScene().lab != lab.id) {
        return;
    }
    if (std::exchange(shownLab_, lab.id) != lab.id) {
        setFrame({}); // No zoom or fold carries over to another lab's figure of the same name.
    }
    if (slide == nullptr) {
        // The lab's question often takes its answer for granted.
        setTitle(lab.title, overlay_.veil().answer ? QString() : lab.question);
    }
    board().enlarge(overlay_.enlarged());
    setFrame(easel_->over(deck_.staged(overlay_.over(session_.frame()))));
    brushLayer_->cover(easel_->isOn());
}

void Stage::changeByFigure(const labs::Changes& changes) {
    const labs::Scene before = session_.scene();
    session_.change(changes);
    if (session_.scene() != before) {
        sinceClick_.start();
    }
}

/// The first half of a double click was meant only to enlarge.
void Stage::takeBackClick() {
    if (QGuiApplication::mouseButtons() != Qt::NoButton && sinceClick_.isValid() &&
        !sinceClick_.hasExpired(QApplication::doubleClickInterval())) {
        session_.history().undo();
    }
    sinceClick_.invalidate();
}

void Stage::showFrame(double done) {
    // The bar repaints at once, and would take a half-changed window with it if it came last.
    if (done < 1) {
        constexpr int notches = 100;
        busy_->setMaximum(notches);
        busy_->setValue(static_cast<int>(notches * done));
    }
    redraw();
}

void Stage::showBusy(bool busy) {
    busy_->setVisible(busy);
    // With no range, the bar only says that work is going on.
    busy_->setMaximum(busy ? 0 : 1);
}

void Stage::pick(const QString& id, double value, bool exact) {
    if (const labs::Setting* setting = session_.lab().findSetting(id);
        setting && shownLab_ == session_.scene().lab) {
        changeByFigure({{id, exact ? value : ui::nearestAllowed(setting->parameter, value)}});
    }
}

void Stage::setDragging(bool dragging) {
    board().setHeld(dragging);
    session_.setDragging(dragging);
}

void Stage::showNews(const QString& message) {
    constexpr int readingMs = 2500;
    news_->setText(
        news_->fontMetrics().elidedText(message, Qt::ElideMiddle, width() - 4 * font().pixelSize()));
    news_->adjustSize();
    // At the foot of the figures, clear of the sentence and the readouts.
    news_->move((width() - news_->width()) / 2,
                (board().isHidden() ? height() : board().y() + board().height()) - news_->height());
    news_->show();
    newsReading_.start(readingMs);
}

void Stage::resizeEvent(QResizeEvent* event) {
    FrameView::resizeEvent(event);
    busy_->setGeometry(0, 0, width(), font().pixelSize() / 3);
}

} // namespace sentei::app
