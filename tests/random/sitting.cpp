#include "tests/random/sitting.h"

#include "app/common/save_file.h"
#include "app/labs/catalogue.h"
#include "app/window/file_commands.h"
#include "app/window/main_window.h"
#include "app/workspace/recovery.h"
#include "tests/random/checks.h"
#include "tests/random/hands.h"
#include "tests/random/sample_files.h"
#include "tests/random/study_places.h"
#include "tests/random/widget_use.h"
#include "widgets/controls/control.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QSlider>
#include <QThread>

#include <array>
#include <iostream>

namespace sentei::test {
namespace {

using app::MainWindow;

const QString lessonPrefix = QStringLiteral("lesson:");

class Sitting : public QObject {
public:
    explicit Sitting(const SittingPlan& plan)
        : plan_(plan), hands_(plan.seed, std::bind_front(&Sitting::note, this), [this] { pause(); }) {
        writeSampleFiles(hands_);
        QApplication::clipboard()->setText(randomTable(hands_, 20));
        QApplication::instance()->installEventFilter(this);
        openWindow();
        actSoon();
    }

protected:
    /// A slider that plays moves on only when `letTimePass` says so, and not by the clock.
    bool eventFilter(QObject* object, QEvent* event) override {
        return event->type() == QEvent::Timer && !timePasses_ &&
               qobject_cast<ui::Control*>(object->parent()) != nullptr;
    }

private:
    QString place() const {
        const QString lab = window_->session().scene().lab;
        if (window_->workspace().lesson.isActive()) {
            return lessonPrefix + lab;
        }
        return window_->place() == MainWindow::Place::Drills ? placeOf(window_->workspace().study) : lab;
    }

    void note(const QString& kind, const QString& target) {
        ++actions_;
        std::cout << QStringList{place(), kind, target}.join(u'\t').toStdString() << '\n' << std::flush;
    }

    void settle() {
        // A layout asks its parent's to follow, so it takes a few rounds for all to come to rest.
        for (int quietRounds = 0; quietRounds < 3;) {
            const bool isQuiet =
                window_->session().isSettled() && QThreadPool::globalInstance()->waitForDone(0);
            QCoreApplication::processEvents(isQuiet ? QEventLoop::AllEvents : QEventLoop::WaitForMoreEvents);
            quietRounds = isQuiet ? quietRounds + 1 : 0;
        }
    }

    void pause() {
        if (!plan_.hurried) {
            settle();
        }
    }

    /// An action that opens a dialog does not return until it closes, so the next ones come from within.
    void actSoon() {
        QTimer::singleShot(1, Qt::PreciseTimer, this, [this] {
            actSoon();
            if (const int level = QThread::currentThread()->loopLevel(); level > actingLevel_) {
                const QScopedValueRollback acting(actingLevel_, level);
                act();
            }
        });
    }

    void act() {
        QWidget* front = Hands::front();
        if (!window_) {
            return;
        }
        // An inner loop with no dialog in front is a short wait that takes no input from a user.
        if (actingLevel_ > 1 && (front == nullptr || front == window_.get())) {
            return;
        }
        if (front == nullptr || (actions_ >= plan_.actions && front == window_.get())) {
            leaveWindow();
            return;
        }
        if (front->inherits("QProgressDialog") && !plan_.hurried) {
            return;
        }
        if (!front->isActiveWindow() && front->windowType() != Qt::Popup) {
            front->activateWindow();
            QCoreApplication::processEvents();
        }
        if (front != Hands::front()) {
            return;
        }
        front == window_.get() ? actInWindow() : actInDialog(*front);
        if (window_ && (!plan_.hurried || hands_.oneIn(4))) {
            settle();
            check();
        }
    }

    void check() {
        checkShownFrame(*window_);
        if (QWidget* front = Hands::front(); front != nullptr && hands_.oneIn(5)) {
            checkPaintedText(*front);
        }
        if (hands_.oneIn(8) &&
            std::exchange(checked_, window_->session().scene()) != window_->session().scene()) {
            checkAgainstFreshFrame(*window_);
        }
    }

    void actInWindow() {
        using Action = void (Sitting::*)();
        static const std::vector<std::pair<int, Action>> perThousand{{60, &Sitting::chooseFromMenus},
                                                                     {25, &Sitting::dropFile},
                                                                     {30, &Sitting::rush},
                                                                     {12, &Sitting::resize},
                                                                     {30, &Sitting::letTimePass},
                                                                     {4, &Sitting::closeWhileBusy},
                                                                     {40, &Sitting::paint}};
        if (actions_ >= nextMove_) {
            moveOn();
            return;
        }
        int lot = hands_.below(1000);
        for (const auto& [share, action] : perThousand) {
            lot -= share;
            if (lot < 0) {
                (this->*action)();
                return;
            }
        }
        hands_.oneIn(7) ? hands_.pressShortcut() : useAnyWidget(*window_, hands_);
    }

    void actInDialog(QWidget& dialog) {
        if (auto* files = qobject_cast<QFileDialog*>(&dialog); files != nullptr && !hands_.oneIn(5)) {
            chooseFile(*files);
        } else if (files != nullptr || hands_.oneIn(10)) {
            // Random clicks in a file dialog could reach files that are not the sitting's.
            hands_.press(dialog.metaObject()->className(), Qt::Key_Escape);
        } else if (hands_.oneIn(4)) {
            hands_.press(dialog.metaObject()->className(), Qt::Key_Return);
        } else {
            useAnyWidget(dialog, hands_);
        }
    }

    void chooseFile(QFileDialog& dialog) {
        const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
        const QString name =
            saves ? "saved_" + QString::number(hands_.below(4)) : hands_.oneOf(sampleFiles());
        const QString filter = hands_.oneOf(dialog.nameFilters());
        note("choose a file", name + u' ' + filter);
        dialog.selectNameFilter(filter);
        emit dialog.filterSelected(filter);
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QDir().absoluteFilePath(name));
        static_cast<QDialog&>(dialog).accept();
    }

    /// A tour takes in every place. The seed says how long it stays in each.
    void moveOn() {
        if (tour_.isEmpty()) {
            tour_ = allPlaces();
        }
        nextMove_ = actions_ + std::array{8, 30, 60, 120}.at(plan_.seed % 4);
        const QString next = tour_.takeAt(hands_.below(tour_.size()));
        note("go to", next);
        window_->workspace().lesson.stop();
        const bool isInDrills = studyPlaces().contains(next);
        window_->goTo(isInDrills ? MainWindow::Place::Drills : MainWindow::Place::Lab);
        if (isInDrills) {
            enterStudyPlace(next, window_->workspace().study, hands_);
        } else if (next.startsWith(lessonPrefix)) {
            window_->files().startLesson(next.sliced(lessonPrefix.size()));
        } else {
            window_->session().openLab(next);
        }
    }

    void trigger(QAction& command) {
        note("menu", command.objectName().isEmpty() ? command.text() : command.objectName());
        if (command.isEnabled()) {
            command.trigger();
        }
    }

    void chooseFromMenus() {
        QAction* chosen = hands_.oneOf(window_->menuBar()->actions());
        while (auto* menu = chosen->menu()) {
            emit menu->aboutToShow();
            if (menu->isEmpty()) {
                return;
            }
            chosen = hands_.oneOf(menu->actions());
        }
        if (!chosen->isSeparator()) {
            trigger(*chosen);
        }
    }

    void dropFile() {
        const QString name = hands_.oneOf(sampleFiles());
        note("drop a file", name);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QDir().absoluteFilePath(name))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(window_.get(), &enter);
        QApplication::sendEvent(window_.get(), &drop);
    }

    void resize() {
        const QSize size =
            hands_.oneIn(8) ? QSize(1920, 1080) : QSize{900 + hands_.below(450), 540 + hands_.below(220)};
        note("resize", QStringLiteral("%1×%2").arg(size.width()).arg(size.height()));
        window_->resize(size);
    }

    void letTimePass() {
        for (const ui::Control* control : window_->findChildren<ui::Control*>()) {
            if (auto* timer = control->findChild<QTimer*>(); timer != nullptr && timer->isActive()) {
                note("play on", control->objectName());
                const QScopedValueRollback passing(timePasses_, true);
                QTimerEvent tick(timer->timerId());
                QApplication::sendEvent(timer, &tick);
                return;
            }
        }
    }

    /// Draws a stroke, where there is a brush to take up.
    void paint() {
        const auto* layer = window_->findChild<QWidget*>("brush-layer");
        if (!layer->isVisible()) {
            hands_.press("the window", Qt::CTRL | Qt::Key_B);
            layer = window_->findChild<QWidget*>("brush-layer");
        }
        if (!layer->isVisible()) {
            return;
        }
        const QRect area = layer->mask().boundingRect().translated(layer->mapToGlobal(QPoint()));
        hands_.drag("the brush", hands_.pointIn(area), area);
    }

    void moveAnySlider() {
        QList<QSlider*> sliders = window_->findChildren<QSlider*>();
        sliders.removeIf([](const QSlider* slider) { return !slider->isVisible() || !slider->isEnabled(); });
        if (!sliders.isEmpty()) {
            QSlider* slider = hands_.oneOf(sliders);
            const int stop = hands_.below(slider->maximum() + 1);
            note("fling a slider", slider->accessibleName() + u' ' + QString::number(stop));
            slider->setValue(stop);
        }
    }

    /// Changes that overtake the work they start. No Frame can arrive between them, so they replay exactly.
    void rush() {
        static const QStringList commands{
            "undo",  "undo",       "redo", "next-page", "last-page", "reset-lab", "copy-python",
            "pin",   "present",    "en",   "ja",        "dark",      "add-slide", "add-text-slide",
            "notes", "hide-answer"};
        for (int left = 2 + hands_.below(4); left > 0; --left) {
            hands_.oneIn(3) ? trigger(*window_->findChild<QAction*>(hands_.oneOf(commands)))
                            : moveAnySlider();
        }
    }

    void closeWhileBusy() {
        moveAnySlider();
        if (hands_.oneIn(2)) {
            note("close", "and answer any question");
            window_->close();
            return;
        }
        // As when the desktop's session ends.
        note("close", "while a table loads");
        app::saveFile("long.txt", randomTable(hands_, 20'000));
        window_->files().open("long.txt");
        leaveWindow();
    }

    void openWindow() {
        window_ = std::make_unique<MainWindow>(app::openingSceneOf(hands_.oneOf(labs::allLabs())));
        window_->setWindowState({});
        window_->resize(1100, 640);
        window_->show();
        recovery_ = std::make_unique<app::Recovery>(window_->workspace());
        settle();
    }

    void leaveWindow() {
        moveAnySlider();
        recovery_.reset();
        window_.reset();
        if (actions_ < plan_.actions) {
            openWindow();
        } else {
            QCoreApplication::exit();
        }
    }

    SittingPlan plan_;
    Hands hands_;
    std::unique_ptr<MainWindow> window_;
    std::unique_ptr<app::Recovery> recovery_;
    QStringList tour_;
    labs::Scene checked_;
    int actions_ = 0;
    int nextMove_ = 0;
    /// How many event loops deep the running action is.
    int actingLevel_ = 0;
    bool timePasses_ = false;
};

} // namespace

QStringList allPlaces() {
    QStringList places = studyPlaces();
    for (const labs::Lab& lab : labs::allLabs()) {
        places << lab.id << lessonPrefix + lab.id;
    }
    return places;
}

void sit(const SittingPlan& plan) {
    forbidWarnings();
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setQuitOnLastWindowClosed(false);
    // Two clicks on one spot are a double click, however slow the machine.
    QApplication::setDoubleClickInterval(3'600'000);
    study::questionDice().seed(plan.seed);
    const Sitting sitting(plan);
    QApplication::exec();
}

} // namespace sentei::test
