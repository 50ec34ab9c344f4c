#include "app/window/file_commands.h"

#include "app/common/csv_cells.h"
#include "app/common/save_file.h"
#include "app/common/user_error.h"
#include "app/drills/worksheets/worksheet_dialog.h"
#include "app/export/export_file.h"
#include "app/export/handout.h"
#include "app/export/sweep_gif.h"
#include "app/export/web/pages.h"
#include "app/scenes/new_rows.h"
#include "app/scenes/ready_decks.h"
#include "app/scenes/slide_parts.h"
#include "app/tables/import/table_importer.h"
#include "app/tables/reading/read_table.h"
#include "app/window/background.h"
#include "app/workspace/workspace.h"

#include <QClipboard>
#include <QEventLoop>
#include <QFileDialog>
#include <QFileOpenEvent>
#include <QGuiApplication>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>

namespace sentei::app {
namespace {

constexpr auto tableFilePatterns = "*.csv *.tsv *.txt *.tab *.dat *.data *.arff *.xlsx *.xlsm *.xls *.ods";

/// After the table and the target on show, which a CSV file has no other place to name.
QString exportNameIn(const Session& session, const QString& what) {
    const ui::Frame& frame = session.frame();
    const DatasetPtr& table = session.frameScene().table;
    if (!table || frame.source.isEmpty()) {
        return what;
    }
    const auto hint = frame.controls.find(labs::targetKey.id);
    const bool isKnown = hint != frame.controls.end() && hint->second.value;
    return suggestedFileName(table->name, isKnown ? std::get<QString>(*hint->second.value) : QString(), what);
}

} // namespace

FileCommands::FileCommands(Workspace& workspace, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window), importer_(new TableImporter(window)) {
    connect(importer_, &TableImporter::imported, &workspace.session, &Session::openTable);
    QCoreApplication::instance()->installEventFilter(this);
}

bool FileCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    open(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

bool FileCommands::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const UserError& error) {
        emit failed(error.message());
        return false;
    }
}

void FileCommands::reportSaved(const QString& path) {
    emit succeeded(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
}

void FileCommands::open(const QString& path) {
    if (path.endsWith(deckSuffix, Qt::CaseInsensitive)) {
        openScenes(path);
    } else if (path.endsWith(u".json", Qt::CaseInsensitive)) {
        startLesson(path);
    } else if (!path.isEmpty()) {
        importer_->openFile(path);
    }
}

void FileCommands::askToOpen() {
    open(QFileDialog::getOpenFileName(
        window_, tr("Open"), QFileInfo(TableImporter::recentFiles().value(0)).path(),
        tr("Tables and scenes (%1)").arg(tableFilePatterns + QStringLiteral(" *.sentei")) + ";;" +
            tr("All files (*)")));
}

void FileCommands::askForLesson() {
    if (const QString path =
            QFileDialog::getOpenFileName(window_, tr("Open a lesson"), {}, tr("Lessons (*.json)"));
        !path.isEmpty()) {
        startLesson(path);
    }
}

void FileCommands::startLesson(const QString& labOrPath) {
    attempt([&] { workspace_.lesson.start(labOrPath); });
}

void FileCommands::openScenes(const QString& path) {
    attempt([&] {
        Deck deck;
        DeckPlayer::File file;
        waitInBackground(window_, tr("Opening…"), [&](const std::stop_token& stop) {
            file = isReadyDeck(path) ? DeckPlayer::File() : DeckPlayer::File::asItIsNow(path);
            deck = openDeck(path);
            deck.resize(stop.stop_requested() ? 0 : deck.size());
        });
        if (!deck.empty() && (!workspace_.deck.hasUnsavedSlides() || mayDiscardWork())) {
            workspace_.lesson.stop();
            workspace_.deck.load(deck, file);
        }
    });
}

QString FileCommands::askWhereToSave(const QString& title, const QString& name, const QStringList& filters) {
    QFileDialog dialog(window_, title, name);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto follow = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section(u'.', -1).chopped(1));
    };
    connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
    follow(filters.first());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

bool FileCommands::saveTo(const QString& path) {
    if (path.isEmpty()) {
        return false;
    }
    if (workspace_.deck.file().isChangedAt(path)) {
        QMessageBox box(
            QMessageBox::Warning, tr("The file has changed"),
            tr("%1 has been changed by another window or program since you opened or saved it. Replacing it loses those changes.")
                .arg(QFileInfo(path).fileName()),
            QMessageBox::Cancel, window_);
        box.setTextFormat(Qt::PlainText);
        QPushButton* elsewhere = box.addButton(tr("Save as…"), QMessageBox::AcceptRole);
        const QPushButton* replace = box.addButton(tr("Replace"), QMessageBox::DestructiveRole);
        box.setDefaultButton(elsewhere);
        box.exec();
        if (box.clickedButton() != replace) {
            return box.clickedButton() == elsewhere && saveAs();
        }
    }
    return attempt([&] {
        refuseToReplace(path, workspace_.tableFiles());
        DeckPlayer::File file;
        waitInBackground(window_, tr("Saving…"),
                         [&, deck = workspace_.deck.toSave()](const std::stop_token&) {
                             saveDeck(deck, path);
                             file = DeckPlayer::File::asItIsNow(path);
                         });
        workspace_.deck.markSaved(file);
        reportSaved(path);
    });
}

bool FileCommands::save() {
    return workspace_.deck.path().isEmpty() ? saveAs() : saveTo(workspace_.deck.path());
}

bool FileCommands::saveAs() {
    const QString& path = workspace_.deck.path();
    return saveTo(askWhereToSave(tr("Save"), path.isEmpty() ? workspace_.session.lab().id + deckSuffix : path,
                                 {tr("Scenes (*.sentei)")}));
}

bool FileCommands::mayDiscardWork() {
    if (!workspace_.hasUnsavedWork()) {
        return true;
    }
    const auto answer = QMessageBox::question(
        window_, tr("Unsaved work"),
        workspace_.deck.slides().empty() ? tr("Save this scene first?")
                                         : tr("Save the changes to the deck first?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

Picture FileCommands::pictureOf(const QString& figure) const {
    const labs::Lab& lab = workspace_.session.lab();
    Picture picture{workspace_.overlay.over(workspace_.session.frame()), lab.title, lab.question, figure,
                    figure.isEmpty() ? QSize(1920, 1080) : QSize(1280, 800)};
    if (const Slide* slide = workspace_.deck.slideOnShow(); slide != nullptr && figure.isEmpty()) {
        picture.frame =
            withOnlyEnlarged(workspace_.deck.staged(picture.frame), workspace_.overlay.enlarged());
        picture.title = shownTitleOf(*slide);
        picture.question.clear();
        picture.dress = dressOf(*slide);
    }
    return picture;
}

bool FileCommands::awaitFinalFrame() {
    constexpr int unnoticedMs = 200;
    Session& session = workspace_.session;
    if (session.isSettled()) {
        return true;
    }
    QProgressDialog dialog(window_);
    dialog.setLabelText(tr("Waiting for the lab to finish computing…"));
    dialog.setRange(0, 0);
    QEventLoop unseen;
    bool hasFailed = false;
    connect(&session, &Session::failed, &dialog, [&] { hasFailed = true; });
    connect(&session, &Session::busyChanged, &dialog, [&](bool busy) {
        if (!busy) {
            unseen.quit();
            dialog.accept();
        }
    });
    QTimer::singleShot(unnoticedMs, &unseen, &QEventLoop::quit);
    unseen.exec(QEventLoop::ExcludeUserInputEvents);
    while (!session.isSettled() && !hasFailed) {
        if (dialog.exec() != QDialog::Accepted) {
            return false;
        }
    }
    return !hasFailed;
}

void FileCommands::askToExport(const QString& figure) {
    attempt([&] {
        // Taken now if it can be, since a slider may play on behind the dialog.
        const bool isFinal = workspace_.session.isSettled();
        const Picture picture = pictureOf(figure);
        bool hasFailed = false;
        const QObject whileAsking;
        connect(&workspace_.session, &Session::failed, &whileAsking, [&] { hasFailed = true; });
        QStringList filters{tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF drawing (*.pdf)")};
        filters << tr("Moving picture (*.gif)");
        if (figure.isEmpty()) {
            filters << tr("Live web page (*.html)");
        } else {
            filters << tr("Its numbers, for a spreadsheet (*.csv)");
            if (std::holds_alternative<ui::TreeDiagram>(picture.chosenFigure().content)) {
                filters << tr("Rules as text (*.txt)") << tr("Graphviz (*.dot)");
            }
        }
        const QString what = figure.isEmpty() ? workspace_.session.lab().id : figure;
        const QString path = askWhereToSave(tr("Export"), exportNameIn(workspace_.session, what), filters);
        refuseToReplace(path, workspace_.sourceFiles());
        if (web::isPagePath(path) || isGifPath(path)) {
            if (!hasFailed && awaitFinalFrame()) {
                exportLive(path, figure);
            }
        } else if (!path.isEmpty() && (isFinal || (!hasFailed && awaitFinalFrame()))) {
            exportFile(isFinal ? picture : pictureOf(figure), path);
            reportSaved(path);
        }
    });
}

void FileCommands::copyPicture(const QString& figure) {
    attempt([&] {
        if (awaitFinalFrame()) {
            QGuiApplication::clipboard()->setImage(toImage(pictureOf(figure)));
            emit succeeded(tr("The picture is on the clipboard."));
        }
    });
}

void FileCommands::copyScript(ScriptLanguage language) {
    if (awaitFinalFrame()) {
        workspace_.session.requestScript(language);
    }
}

void FileCommands::askToPredict() {
    Session& session = workspace_.session;
    const QString source = QFileDialog::getOpenFileName(
        window_, tr("Open the rows to predict"),
        session.scene().table ? QFileInfo(session.scene().table->path).path() : QString(),
        tr("Tables (%1)").arg(tableFilePatterns) + ";;" + tr("All files (*)"));
    if (source.isEmpty() || !awaitFinalFrame()) {
        return;
    }
    attempt([&] {
        const ReadOptions options =
            optionsForNewRows(readOptionsOfTable(session.scene()), session.scene(), session.frame());
        DatasetPtr rows;
        QString csv;
        const auto compute = [&, predict = session.predictor()](const std::stop_token& stop) {
            rows = readTable(source, options, {.stop = stop});
            csv = predict(*rows, stop);
        };
        if (!waitInBackground(window_, tr("Predicting…"), compute)) {
            return;
        }
        const QFileInfo read(source);
        const QString path = askWhereToSave(tr("Save the predictions"),
                                            read.dir().filePath(read.completeBaseName() + "-predictions"),
                                            {tr("Table (*.csv)")});
        refuseToReplace(path, workspace_.sourceFiles() << source);
        if (!path.isEmpty()) {
            saveFile(path, csvFileBytes(csv));
            emit succeeded(
                (QStringList(tr("Saved as %1.").arg(QFileInfo(path).fileName())) + rows->notices).join(u' '));
        }
    });
}

void FileCommands::askToExportWorksheet() {
    askForWorksheet(window_, workspace_.sourceFiles(), workspace_.session.presentTable());
}

void FileCommands::askToExportHandout(Readers readers) {
    // The slides of a deck may each be on another table.
    const QString what = readers == Readers::Teacher ? tr("handout") : tr("handout-for-students");
    const QString name = workspace_.deck.slides().empty() ? exportNameIn(workspace_.session, what) : what;
    const QString path = askWhereToSave(tr("Export a handout"), name, {tr("PDF document (*.pdf)")});
    attempt([&] {
        refuseToReplace(path, workspace_.sourceFiles());
        std::vector<HandoutPage> pages;
        const auto compute = [&, deck = workspace_.deck.toSave()](const std::stop_token& stop) {
            pages = handoutPages(deck, readers, stop);
        };
        if (!path.isEmpty() && waitInBackground(window_, tr("Computing the scenes…"), compute)) {
            saveFile(path, toHandout(pages));
            reportSaved(path);
        }
    });
}

} // namespace sentei::app
