#include "app/window/menus.h"

#include "app/common/language.h"
#include "app/export/handout.h"
#include "app/export/scripts/script_data.h"
#include "app/scenes/ready_decks.h"
#include "app/tables/import/table_importer.h"
#include "app/window/file_commands.h"
#include "app/window/help_dialogs.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "app/window/stage.h"
#include "app/workspace/easel.h"
#include "widgets/figure/transition.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace sentei::app {
namespace {

QString withoutMnemonic(QString text) {
    return text.replace(u'&', "&&");
}

} // namespace

Menus::Menus(MainWindow& window) : window_(window), workspace_(window.workspace()) {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addTeachMenu();
    addLearnMenu();
    QMenu* help = addMenu(tr("&Help"));
    add(help, "shortcuts", tr("&Keyboard shortcuts"), Qt::Key_F1, [this] { showShortcuts(&window_); });
    add(help, "about", tr("&About Sentei"), {}, [this] { showAbout(&window_); });
    showLabCommands(window.showsLab());
    connect(&window, &MainWindow::showsLabChanged, this, &Menus::showLabCommands);
}

void Menus::showLabCommands(bool shown) {
    for (QAction* command : labCommands_) {
        command->setVisible(shown);
    }
}

QAction* Menus::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& action) {
    QAction* added = menu->addAction(text, keys, this, action);
    added->setObjectName(name);
    if (!keys.isEmpty()) {
        window_.addAction(added);
    }
    return added;
}

QAction* Menus::addSwitch(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                          const std::function<bool()>& isOn, const std::function<void(bool)>& turn) {
    QAction* added = add(menu, name, text, keys, [isOn, turn] { turn(!isOn()); });
    added->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, added, [added, isOn] { added->setChecked(isOn()); });
    return added;
}

void Menus::addFigureMenu(QMenu* menu, const QString& title,
                          const std::function<void(const QString&)>& action) {
    QMenu* figures = menu->addMenu(title);
    connect(menu, &QMenu::aboutToShow, figures, [this, figures, action] {
        figures->clear();
        // Until a lab's first frame comes, the figures at hand are another lab's.
        figures->setEnabled(workspace_.session.frameScene().lab == workspace_.session.scene().lab);
        for (const ui::Figure& figure : workspace_.session.frame().figures) {
            figures->addAction(withoutMnemonic(figure.title), this, [action, id = figure.id] { action(id); });
        }
    });
}

void Menus::addFileMenu() {
    FileCommands& files = window_.files();
    QMenu* file = addMenu(tr("&File"));
    add(file, "open", tr("&Open…"), QKeySequence::Open, [&files] { files.askToOpen(); });
    QMenu* recent = file->addMenu(tr("&Recent tables"));
    connect(file, &QMenu::aboutToShow, recent, [&files, recent] {
        recent->clear();
        for (const QString& path : TableImporter::recentFiles()) {
            recent->addAction(withoutMnemonic(QDir::toNativeSeparators(path)), &files,
                              [&files, path] { files.importer().openFile(path); });
        }
        recent->setDisabled(recent->isEmpty());
    });
    add(file, "save", tr("&Save"), QKeySequence::Save, [&files] { files.save(); });
    add(file, "save-as", tr("Save &as…"), {"Ctrl+Shift+S"}, [&files] { files.saveAs(); });
    file->addSeparator();
    add(file, "export", tr("&Export the lab…"), {"Ctrl+E"}, [&files] { files.askToExport({}); });
    addFigureMenu(file, tr("Export a &figure"), [&files](const QString& id) { files.askToExport(id); });
    QMenu* pages = file->addMenu(tr("Export for the we&b"));
    add(pages, "lab-page", tr("This &lab…"), {}, [&files] { files.askToExportLabPage(); });
    add(pages, "lesson-page", tr("Its le&sson…"), {}, [&files] { files.askToExportLessonPage(); });
    QAction* deckPage =
        add(pages, "deck-page", tr("The open &deck…"), {}, [&files] { files.askToExportDeckPage(); });
    connect(pages, &QMenu::aboutToShow, deckPage,
            [this, deckPage] { deckPage->setDisabled(workspace_.deck.slides().empty()); });
    add(pages, "course-pages", tr("The whole &course…"), {}, [&files] { files.askToExportCourse(); });
    QAction* predict =
        add(file, "predict-rows", tr("&Predict a file of new rows…"), {}, [&files] { files.askToPredict(); });
    connect(&workspace_.session, &Session::sceneChanged, predict,
            [this, predict] { predict->setEnabled(workspace_.session.view().predictions != nullptr); });
    add(file, "worksheet", tr("Make a &worksheet…"), {}, [&files] { files.askToExportWorksheet(); });
    add(file, "handout", tr("Export a &handout…"), {},
        [&files] { files.askToExportHandout(Readers::Teacher); });
    add(file, "student-handout", tr("Export a handout for s&tudents…"), {},
        [&files] { files.askToExportHandout(Readers::Students); });
    file->addSeparator();
    add(file, "quit", tr("&Quit"), {"Ctrl+Q"}, [this] { window_.close(); });
}

void Menus::addEditMenu() {
    Session& session = workspace_.session;
    FileCommands& files = window_.files();
    History& history = session.history();
    QMenu* edit = addMenu(tr("&Edit"));
    QAction* undo = add(edit, "undo", tr("&Undo"), QKeySequence::Undo, [&history] { history.undo(); });
    QAction* redo = add(edit, "redo", tr("&Redo"), {"Ctrl+Shift+Z"}, [&history] { history.redo(); });
    redo->setShortcuts({redo->shortcut(), {"Ctrl+Y"}});
    undo->setEnabled(history.canUndo());
    redo->setEnabled(history.canRedo());
    connect(&history, &History::canUndoChanged, undo, &QAction::setEnabled);
    connect(&history, &History::canRedoChanged, redo, &QAction::setEnabled);
    labCommands_ << undo << redo << add(edit, "reset-lab", tr("Reset this &lab"), {"Ctrl+R"}, [&session] {
        session.setScene(openingSceneOf(session.lab()));
    });
    edit->addSeparator();
    Easel& easel = window_.stage().easel();
    QAction* draw = addSwitch(
        edit, "draw", tr("&Draw your own data"), {"Ctrl+B"}, [&easel] { return easel.isOn(); },
        [&easel](bool on) { easel.setOn(on); });
    connect(&easel, &Easel::changed, draw, [draw, &easel] {
        draw->setEnabled(easel.isOffered());
        draw->setChecked(easel.isOn());
    });
    labCommands_ << draw;
    add(edit, "paste", tr("&Paste a table…"), QKeySequence::Paste,
        [&files] { files.importer().paste(QGuiApplication::clipboard()->text()); });
    add(edit, "copy-picture", tr("&Copy the picture"), {"Ctrl+Shift+C"}, [&files] { files.copyPicture({}); });
    addFigureMenu(edit, tr("Copy a &figure"), [&files](const QString& id) { files.copyPicture(id); });
    for (QAction* copy :
         {add(edit, "copy-python", tr("Copy as Python"), {},
              [&files] { files.copyScript(ScriptLanguage::Python); }),
          add(edit, "copy-r", tr("Copy as R"), {}, [&files] { files.copyScript(ScriptLanguage::R); })}) {
        connect(&session, &Session::labChanged, copy,
                [&session, copy] { copy->setEnabled(session.view().script != nullptr); });
    }
}

void Menus::addViewMenu() {
    QMenu* view = addMenu(tr("&View"));
    labCommands_ << addSwitch(
        view, "show-table", tr("&Table panel"), {"Ctrl+Shift+T"}, [this] { return window_.editsTable(); },
        [this](bool on) { window_.setEditingTable(on); });
    addSwitch(
        view, "show-rows", tr("&Rows"), {"Ctrl+D"},
        [this] { return window_.pane() == MainWindow::Pane::Rows; },
        [this](bool) { window_.togglePane(MainWindow::Pane::Rows); });
    view->addSeparator();
    for (const auto& [look, text] : {std::pair{ui::Look::Light, tr("&Light")},
                                     {ui::Look::Dark, tr("Dar&k")},
                                     {ui::Look::HighContrast, tr("&High contrast")}}) {
        addSwitch(
            view, qPrintable(lookIds().at(static_cast<int>(look))), text, {},
            [chosen = look] { return ui::look() == chosen; },
            [this, chosen = look](bool) { window_.changeLook(chosen); });
    }
    view->addSeparator();
    addSwitch(view, "transitions", tr("&Animate pruning"), {}, ui::transitionsAreOn,
              [this](bool on) { window_.changeTransitions(on); });
    view->addSeparator();
    // Each in its own language, for someone who cannot read the other.
    for (const auto& [code, text] : {std::pair{"en", "English"}, {"ja", "日本語"}}) {
        addSwitch(
            view, code, text, {}, [chosen = code] { return language() == chosen; },
            [this, chosen = code](bool) { window_.changeLanguage(chosen); });
    }
}

void Menus::addTeachMenu() {
    Overlay& overlay = workspace_.overlay;
    QMenu* teach = addMenu(tr("&Teach"));
    addSwitch(
        teach, "present", tr("&Present"), Qt::Key_F5, [this] { return window_.isPresenting(); },
        [this](bool on) { window_.setPresenting(on); });
    labCommands_ << add(teach, "next-page", tr("&Next slide or step"), Qt::Key_PageDown,
                        [this] { workspace_.turnPage(1); });
    labCommands_ << add(teach, "last-page", tr("Pre&vious slide or step"), Qt::Key_PageUp,
                        [this] { workspace_.turnPage(-1); });
    add(teach, "notes", tr("N&otes, or exchange the screens"), Qt::Key_F6, [this] { window_.toggleNotes(); });
    teach->addSeparator();
    addSwitch(
        teach, "pin", tr("Pin the &curves"), {"Ctrl+G"},
        [&overlay] { return overlay.pinned().scene().has_value(); },
        [&overlay, &session = workspace_.session](bool on) {
            on ? overlay.pinned().take(session.frameScene(), session.frame()) : overlay.pinned().request({});
        });
    addSwitch(
        teach, "hide-test", tr("Hide the &test results"), {"Ctrl+T"},
        [&overlay] { return overlay.veil().test; },
        [&overlay](bool on) { overlay.setVeil({on, overlay.veil().answer}); });
    addSwitch(
        teach, "hide-answer", tr("Hide the &answer"), {"Ctrl+H"},
        [&overlay] { return overlay.veil().answer; },
        [&overlay](bool on) { overlay.setVeil({overlay.veil().test, on}); });
    teach->addSeparator();
    addSwitch(
        teach, "show-deck", tr("&Deck panel"), {"Ctrl+K"},
        [this] { return window_.pane() == MainWindow::Pane::Slides; },
        [this](bool) { window_.togglePane(MainWindow::Pane::Slides); });
    add(teach, "add-slide", tr("Add this scene as a &slide"), {"Ctrl+M"}, [this] { workspace_.deck.add(); });
    add(teach, "add-text-slide", tr("Add a slide of te&xt"), {"Ctrl+Shift+M"},
        [this] { workspace_.deck.addText(); });
    QMenu* decks = teach->addMenu(tr("Decks for 90-&minute classes"));
    for (const ReadyDeck& deck : readyDecks()) {
        add(decks, qPrintable("deck-" + deck.id),
            "&" + QString::number(decks->actions().size() + 1) + "  " + deck.title, {},
            [this, path = deck.path()] { window_.files().open(path); });
    }
}

void Menus::addLearnMenu() {
    FileCommands& files = window_.files();
    QMenu* learn = addMenu(tr("&Learn"));
    add(learn, "continue", tr("&Continue the course"), {"Ctrl+Shift+L"},
        [&files] { files.startLesson(LessonPlayer::lastLessonId()); });
    add(learn, "this-lesson", tr("&This lab’s lesson"), {"Ctrl+L"},
        [this] { window_.files().startLesson(workspace_.session.scene().lab); });
    QMenu* lessons = learn->addMenu(tr("All &lessons"));
    for (const labs::Lab& lab : workspace_.session.labs()) {
        lessons->addAction(QString::number(lessons->actions().size() + 1) + "  " + lab.title, &files,
                           [&files, id = lab.id] { files.startLesson(id); });
    }
    add(learn, "open-lesson", tr("&Open a lesson…"), {}, [&files] { files.askForLesson(); });
    learn->addSeparator();
    add(learn, "drills", tr("&Drills"), {"Ctrl+Shift+D"},
        [this] { window_.goTo(MainWindow::Place::Drills); });
    add(learn, "glossary", tr("&Glossary"), QKeySequence::Find,
        [this] { showGlossary(&window_, workspace_.session); });
}

} // namespace sentei::app
