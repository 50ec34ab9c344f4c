#include "app/window/file_commands.h"

#include "app/data/user_error.h"
#include "app/export/export_file.h"
#include "app/export/handout.h"
#include "app/files/save_file.h"
#include "app/import/table_importer.h"
#include "app/window/background.h"
#include "app/workspace/workspace.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>

namespace sentei::app {

FileCommands::FileCommands(Workspace& workspace, QWidget* window)
    : QObject(window), workspace_(workspace), window_(window), importer_(new TableImporter(window)) {
    connect(importer_, &TableImporter::imported, &workspace.session, &Session::openTable);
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
        tr("Tables and scenes (*.csv *.tsv *.txt *.sentei)") + ";;" + tr("All files (*)")));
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
        waitInBackground(window_, tr("Opening…"), [&](const std::stop_token& stop) {
            deck = openDeck(path);
            deck.resize(stop.stop_requested() ? 0 : deck.size());
        });
        if (!deck.empty() && (!workspace_.deck.hasUnsavedSlides() || mayDiscardWork())) {
            workspace_.lesson.stop();
            workspace_.deck.load(deck, path == readyDeckPath ? QString() : path);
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
    return !path.isEmpty() && attempt([&] {
        waitInBackground(
            window_, tr("Saving…"),
            [&, deck = workspace_.deck.toSave()](const std::stop_token&) { saveDeck(deck, path); });
        workspace_.deck.markSaved(path);
        emit succeeded(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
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
    return {workspace_.overlay.over(workspace_.session.frame()), lab.title, lab.question, figure,
            figure.isEmpty() ? QSize(1920, 1080) : QSize(1280, 800)};
}

void FileCommands::askToExport(const QString& figure) {
    attempt([&] {
        const Picture picture = pictureOf(figure);
        QStringList filters{tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF drawing (*.pdf)")};
        if (!figure.isEmpty()) {
            filters << tr("Its numbers, for a spreadsheet (*.csv)");
            if (std::holds_alternative<ui::TreeDiagram>(picture.chosenFigure().content)) {
                filters << tr("Rules as text (*.txt)") << tr("Graphviz (*.dot)");
            }
        }
        if (const QString path = askWhereToSave(
                tr("Export"), figure.isEmpty() ? workspace_.session.lab().id : figure, filters);
            !path.isEmpty()) {
            exportFile(picture, path);
            emit succeeded(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
        }
    });
}

void FileCommands::copyPicture(const QString& figure) {
    attempt([&] {
        QGuiApplication::clipboard()->setImage(QImage::fromData(toPng(pictureOf(figure))));
        emit succeeded(tr("The picture is on the clipboard."));
    });
}

void FileCommands::askToExportHandout() {
    const QString path = askWhereToSave(tr("Export a handout"), tr("handout"), {tr("PDF document (*.pdf)")});
    attempt([&] {
        std::vector<HandoutPage> pages;
        const auto compute = [&, deck = workspace_.deck.toSave()](const std::stop_token& stop) {
            pages = handoutPages(deck, stop);
        };
        if (!path.isEmpty() && waitInBackground(window_, tr("Computing the scenes…"), compute)) {
            saveFile(path, toHandout(pages));
            emit succeeded(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
        }
    });
}

} // namespace sentei::app
