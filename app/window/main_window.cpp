#include "app/window/main_window.h"

#include "app/drills/page/drill_page.h"
#include "app/drills/page/show_me_card.h"
#include "app/tables/import/table_importer.h"
#include "app/window/banner.h"
#include "app/window/data_panel.h"
#include "app/window/data_picker.h"
#include "app/window/deck_panel.h"
#include "app/window/draw_link.h"
#include "app/window/file_commands.h"
#include "app/window/lab_list.h"
#include "app/window/lab_panel.h"
#include "app/window/menus.h"
#include "app/window/predict_button.h"
#include "app/window/preferences.h"
#include "app/window/shortcut_guard.h"
#include "app/window/speaker_view.h"
#include "app/window/stage.h"
#include "app/window/sweep_menu.h"
#include "app/window/table_panel.h"
#include "app/window/ways_in.h"
#include "app/workspace/easel.h"
#include "app/workspace/recovery.h"
#include "widgets/figure/transition.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGridLayout>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QToolButton>

#include <algorithm>

namespace sentei::app {

MainWindow::MainWindow(labs::Scene opening)
    : workspace_(std::move(opening)), files_(new FileCommands(workspace_, this)) {
    connect(&workspace_.lesson, &LessonPlayer::stepChanged, this, &MainWindow::arrange);
    connect(&session(), &Session::sceneChanged, this,
            [this] { goTo(place_ == Place::Drills ? Place::Lab : place_); });
    connect(&workspace_.deck, &DeckPlayer::changed, this, &MainWindow::showDeck);
    connect(&session(), &Session::scripted, this, [this](const QString& script) {
        QGuiApplication::clipboard()->setText(script);
        stage_->showNews(tr("The script is on the clipboard."));
    });
    // Queued, since the change of scene that follows would hide the message.
    const auto report = [this](const QString& message) { error_->say(message); };
    connect(&workspace_.lesson, &LessonPlayer::notRemembered, this, report, Qt::QueuedConnection);
    connect(&workspace_.study, &study::Study::notRemembered, this, report, Qt::QueuedConnection);
    connect(&files_->importer(), &TableImporter::notRemembered, this, report, Qt::QueuedConnection);
    connect(&lectern_, &Lectern::endAsked, this, [this] { setPresenting(false); });
    connect(&lectern_, &Lectern::placed, this, &MainWindow::arrange);
    new ShortcutGuard(*this);
    setAcceptDrops(true);
    setMinimumSize(900, 540);
    const QSize room = screen()->availableSize();
    resize((0.85 * room).expandedTo({1280, 720}).boundedTo(room));
    if (height() > 0.93 * room.height()) {
        setWindowState(Qt::WindowMaximized); // Or the title bar would push the readouts off the screen.
    }
    build();
}

MainWindow::~MainWindow() {
    // They refer to the workspace, which goes before a window's children do.
    delete centralWidget();
    delete menuWidget();
}

void MainWindow::build() {
    delete centralWidget();
    delete menuWidget();
    QApplication::setPalette(ui::themePalette());
    stage_ = new Stage(workspace_);
    auto* rows = new DataPanel(session());
    auto* panel = new LabPanel(workspace_);
    auto* wayBack = new QToolButton;
    wayBack->setObjectName("way-back");
    wayBack->setText(tr("‹ Back to the drills"));
    wayBack->setProperty("kind", "roomy");
    panel->addAtTop(question_ = new ShowMeCard);
    panel->addAtTop(wayBack_ = wayBack);
    auto* predict = new PredictButton(workspace_);
    panel->addExtra(predict);
    panel->picker().addLink(drawLink(stage_->easel()));
    panel->setPresenting(presenting_);
    auto* centre = new QWidget;
    auto* grid = new QGridLayout(centre);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(labList_ = new LabList(session()), 0, 0, 5, 1);
    grid->addWidget(panel_ = panel, 0, 2, 5, 1);
    grid->addWidget(tablePanel_ = makeTablePanel(), 0, 2, 5, 1);
    grid->addWidget(drillPage_ = makeDrillPage(), 0, 1, 3, 2);
    grid->addWidget(stage_, 0, 1);
    grid->addWidget(rows_ = rows, 1, 1);
    grid->addWidget(deckPanel_ = new DeckPanel(workspace_), 2, 1);
    grid->addWidget(notes_ = new SpeakerView(workspace_, lectern_.talk(), SpeakerView::Form::Strip), 2, 1);
    grid->addWidget(waysIn_ = makeWaysIn(), 2, 1);
    grid->addWidget(error_ = new Banner("error"), 3, 1);
    grid->addWidget(notice_ = new Banner("notice"), 4, 1);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(1, 1);
    setCentralWidget(centre);
    setMenuBar(menus_ = new Menus(*this));

    connect(wayBack, &QToolButton::clicked, this, [this] { goTo(Place::Drills); });
    connect(&session(), &Session::frameChanged, question_, [this] { arrangeQuestion(); });
    connect(labList_, &LabList::chosen, this, [this](const QString& lab) {
        if (!lab.isEmpty()) {
            session().openLab(lab);
            workspace_.deck.leaveText();
        }
        goTo(lab.isEmpty() ? Place::Drills : Place::Lab);
    });
    connect(panel, &LabPanel::dragChanged, stage_, &Stage::setDragging);
    connect(panel, &LabPanel::refused, error_, &Banner::say);
    connect(predict, &QToolButton::clicked, files_, &FileCommands::askToPredict);
    connect(panel, &LabPanel::lessonAsked, files_, &FileCommands::startLesson);
    offerSweeps(panel, [this](const QString& id) { files_->askToExportSweep(id); });
    connect(panel, &LabPanel::drillsAsked, this, &MainWindow::drillTopic);
    connect(&workspace_.lesson, &LessonPlayer::finished, labList_, &LabList::tickFinished);
    connect(&panel->picker(), &DataPicker::fileAsked, files_, &FileCommands::askToOpen);
    connect(&panel->picker(), &DataPicker::rowsAsked, this, [this] { togglePane(Pane::Rows); });
    connect(&panel->picker(), &DataPicker::tableAsked, this, [this] { setEditingTable(true); });
    connect(files_, &FileCommands::failed, error_, &Banner::say);
    connect(files_, &FileCommands::succeeded, stage_, &Stage::showNews);
    connect(&session(), &Session::failed, error_, &Banner::say);
    connect(&session(), &Session::sceneChanged, error_, &QWidget::hide);
    connect(rows, &DataPanel::hovered, stage_, &Stage::setLit);
    connect(stage_, &Stage::hovered, rows, &DataPanel::setLit);

    em_ = 0;
    scaleType();
    const Place place = place_;
    session().announce();
    emit workspace_.deck.changed();
    emit workspace_.lesson.stepChanged();
    goTo(place);
    if (presenting_) {
        lectern_.place();
    }
}

QWidget* MainWindow::makeDrillPage() {
    auto* page = new DrillPage(workspace_.study);
    page->sourceFiles = [this] { return workspace_.sourceFiles(); };
    connect(page, &DrillPage::showMeAsked, this, [this](const labs::Scene& scene) {
        beforeQuestion_ = session().sceneAsLeft(scene.lab);
        session().visit(scene);
        workspace_.overlay.setVeil({});
        workspace_.deck.leaveText();
        goTo(Place::LabOfQuestion);
        wayBack_->setFocus();
    });
    connect(page, &DrillPage::lessonAsked, this, [this](const QString& lab) {
        goTo(Place::LabOfQuestion);
        files_->startLesson(lab);
    });
    connect(page, &DrillPage::worksheetAsked, files_, &FileCommands::askToExportWorksheet);
    return page;
}

TablePanel* MainWindow::makeTablePanel() {
    auto* panel = new TablePanel(session());
    connect(panel, &TablePanel::dragChanged, stage_, &Stage::setDragging);
    connect(panel, &TablePanel::refused, this, [this](const QString& message) { error_->say(message); });
    connect(panel, &TablePanel::closeAsked, this, [this] { setEditingTable(false); });
    connect(panel, &TablePanel::rowsAsked, this, [this] { togglePane(Pane::Rows); });
    return panel;
}

QWidget* MainWindow::makeWaysIn() {
    auto* ways = new WaysIn;
    connect(ways, &WaysIn::courseAsked, this, [this] { files_->startLesson(LessonPlayer::lastLessonId()); });
    connect(ways, &WaysIn::drillsAsked, this, [this] { goTo(Place::Drills); });
    connect(ways, &WaysIn::exploringAsked, this, [this] {
        labList_->setFocus();
        endOffer();
        arrange();
    });
    return ways;
}

void MainWindow::offerWaysIn() {
    offeringLab_ = isFirstStart() ? session().scene().lab : QString();
    arrange();
}

void MainWindow::endOffer() {
    if (!std::exchange(offeringLab_, QString()).isEmpty()) {
        rememberStart(); // If that fails, the offer is only made again.
    }
}

void MainWindow::drillTopic(const QString& lab) {
    study::Study& drills = workspace_.study;
    // A mock exam's answers are stored only when it is handed in.
    if (drills.run() == nullptr || !drills.run()->isExamRunning()) {
        drills.start(study::Run::Mode::Topic, study::topicItems(drills.progress(), lab));
    }
    goTo(Place::Drills);
}

void MainWindow::goTo(Place place) {
    if (place == Place::Drills) {
        workspace_.lesson.stop();
        if (const std::optional<labs::Scene> own = std::exchange(beforeQuestion_, std::nullopt);
            own && place_ == Place::LabOfQuestion) {
            session().visit(*own);
        }
    }
    place_ = place;
    arrange();
}

void MainWindow::recoverWith(Recovery& recovery, Restore when) {
    connect(&recovery, &Recovery::failed, this, [this](const QString& message) { notice_->say(message); });
    const auto restore = [this, &recovery] {
        if (recovery.restore()) {
            stage_->showNews(tr("Your unsaved work has been recovered."));
        }
    };
    if (when == Restore::AtOnce) {
        restore();
    } else if (recovery.isWorkWaiting()) {
        notice_->offer(
            tr("A crash left unsaved work. Recover it now, or start Sentei later without a file or a lab."),
            tr("Recover"), [this, restore] {
                if (files_->mayDiscardWork()) {
                    restore();
                }
            });
    }
}

void MainWindow::rebuildSoon(bool isRemembered) {
    const auto rebuild = [this, isRemembered] {
        build();
        if (!isRemembered) {
            error_->say(
                tr("This choice holds only until you quit, because the settings could not be written."));
        }
    };
    QMetaObject::invokeMethod(this, rebuild, Qt::QueuedConnection);
}

void MainWindow::arrange() {
    const bool inLesson = workspace_.lesson.isActive();
    const bool inLab = place_ != Place::Drills || inLesson;
    if (inLesson || !inLab || hadSlides_ || session().scene().lab != offeringLab_) {
        endOffer();
    }
    waysIn_->setVisible(!offeringLab_.isEmpty() && !presenting_ && pane_ != Pane::Slides);
    menus_->setVisible(!presenting_);
    notice_->setWithheld(presenting_);
    arrangeQuestion();
    const bool hasCard = inLesson || !question_->isHidden();
    labList_->setVisible(!presenting_ && !hasCard);
    panel_->setWide(hasCard);
    labList_->showCurrent(inLab ? session().scene().lab : QString());
    stage_->setVisible(inLab);
    editsTable_ = editsTable_ && inLab && !inLesson && showsTable(session());
    panel_->setVisible(inLab && !editsTable_ && (hasCard || panel_->hasAnythingToShow()));
    tablePanel_->setVisible(editsTable_);
    drillPage_->setVisible(!inLab);
    if (std::exchange(showsLab_, inLab) != inLab) {
        emit showsLabChanged(inLab);
    }
    wayBack_->setVisible(place_ == Place::LabOfQuestion);
    rows_->setVisible(inLab && pane_ == Pane::Rows &&
                      (session().scene().table || session().view().generatedRows != nullptr));
    deckPanel_->setVisible(inLab && pane_ == Pane::Slides && !presenting_ && !inLesson);
    notes_->setVisible(inLab && presenting_ && showsNotes_ && hadSlides_ && !lectern_.hasOwnScreen() &&
                       !inLesson);
}

void MainWindow::arrangeQuestion() {
    const study::Run* run = workspace_.study.run();
    const bool isShown = place_ == Place::LabOfQuestion && !workspace_.lesson.isActive() && beforeQuestion_ &&
                         beforeQuestion_->lab == session().scene().lab && run != nullptr &&
                         !run->isAtSummary() && run->answer().verdict;
    if (isShown && question_->isHidden()) {
        question_->setQuestion(*run);
    } else if (!isShown) {
        question_->clear();
    }
    stage_->shadeReadout(question_->readout());
    panel_->shade(question_->controls());
    const auto isShaded = [this](const QWidget* control) {
        return control->property("shaded").toBool() && control->isVisibleTo(panel_);
    };
    question_->followFrame(session().frame(),
                           isShown && std::ranges::any_of(panel_->findChildren<QWidget*>(), isShaded));
}

void MainWindow::toggleNotes() {
    if (lectern_.hasOwnScreen()) {
        lectern_.swapScreens();
    } else if (presenting_) {
        showsNotes_ = !showsNotes_;
        arrange();
    } else {
        togglePane(Pane::Slides);
    }
}

void MainWindow::showDeck() {
    const QString& path = workspace_.deck.path();
    setWindowTitle(path.isEmpty() ? tr("Sentei") : tr("%1 – Sentei").arg(QFileInfo(path).fileName()));
    if (const bool hasSlides = !workspace_.deck.slides().empty();
        std::exchange(hadSlides_, hasSlides) != hasSlides) {
        pane_ = hasSlides ? Pane::Slides : pane_;
        if (presenting_) {
            lectern_.place();
        }
    }
    arrange();
}

void MainWindow::togglePane(Pane pane) {
    pane_ = pane_ == pane ? Pane::None : pane;
    arrange();
}

void MainWindow::setEditingTable(bool editing) {
    if (editing && !showsTable(session())) {
        error_->say(tr("This view is not on a table. Choose one under Data, or open a file."));
        return;
    }
    if (editing && workspace_.lesson.isActive()) {
        error_->say(tr("Leave the lesson to change the table."));
        return;
    }
    editsTable_ = editing;
    arrange();
    (editsTable_ ? static_cast<QWidget*>(tablePanel_) : &panel_->picker())->setFocus();
}

void MainWindow::setPresenting(bool presenting) {
    presenting_ = presenting;
    ui::setBoldLines(presenting);
    panel_->setPresenting(presenting);
    if (presenting) {
        workspace_.deck.restartSteps();
    }
    lectern_.setPresenting(presenting);
    arrange();
    scaleType();
}

void MainWindow::changeLook(ui::Look look) {
    ui::setLook(look);
    rebuildSoon(preferLook(look));
}

void MainWindow::changeTransitions(bool on) {
    ui::setTransitions(on);
    rebuildSoon(preferTransitions(on));
}

void MainWindow::changeLanguage(const QString& code) {
    workspace_.changeLanguage(code);
    rebuildSoon(preferLanguage(code));
}

void MainWindow::scaleType() {
    // The list of labs gives way to larger type, so the figures keep their room in ems.
    if (const int em = ui::emForWindow((presenting_ ? 1.18 : 1) * size()); std::exchange(em_, em) != em) {
        setStyleSheet(ui::windowStyleSheet(em));
    }
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    scaleType();
    QMainWindow::resizeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const bool isEscape = event->key() == Qt::Key_Escape;
    const Slide* slide = workspace_.deck.slideOnShow();
    const QString enlarged = stage_->board().enlarged();
    // A figure that the slide itself enlarges does not stand between Esc and the end of the talk.
    const bool isOfSlide = presenting_ && slide != nullptr && slide->enlarged == enlarged;
    if (isEscape && showsLab_ && stage_->easel().isOn()) {
        stage_->easel().setOn(false);
    } else if (isEscape && !enlarged.isEmpty() && !isOfSlide) {
        workspace_.overlay.setEnlarged({});
    } else if (isEscape && editsTable_) {
        setEditingTable(false);
    } else if (place_ == Place::LabOfQuestion &&
               (isEscape || (event->key() == Qt::Key_Return && wayBack_->hasFocus()))) {
        goTo(Place::Drills);
    } else if (isEscape && presenting_) {
        setPresenting(false);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const study::Run* run = workspace_.study.run();
    const bool mayLeave =
        run == nullptr || !run->isExamRunning() ||
        QMessageBox::question(this, tr("Sentei"),
                              tr("Leave the mock exam? Its answers are stored only when it is handed in.")) ==
            QMessageBox::Yes;
    event->setAccepted(mayLeave && files_->mayDiscardWork());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_->open(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace sentei::app
