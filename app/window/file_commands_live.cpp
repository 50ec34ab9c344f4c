// The commands of `FileCommands` that export many frames.

#include "app/common/save_file.h"
#include "app/export/sweep_gif.h"
#include "app/export/web/pages.h"
#include "app/window/file_commands.h"
#include "app/window/live_dialogs.h"
#include "app/workspace/workspace.h"

#include <QFileDialog>

namespace sentei::app {

void FileCommands::savePage(const QString& path, const std::function<web::Page(ExportJob&)>& make) {
    refuseToReplace(path, workspace_.sourceFiles());
    web::Page page;
    if (!path.isEmpty() && runExport(window_, [&](ExportJob& job) { page = make(job); }) &&
        confirmPage(window_, page.bulk(), page.disclosure)) {
        saveFile(path, page.html);
        reportSaved(path);
    }
}

void FileCommands::saveSweep(const QString& path, const QString& control, const QString& figure) {
    const Slide slide = workspace_.deck.presentSlide();
    const QSize size = figure.isEmpty() ? usualGifSize : QSize(800, 560);
    QByteArray gif;
    if (runExport(window_, [&](ExportJob& job) { gif = sweepGif(slide, control, figure, size, job); })) {
        saveFile(path, gif);
        reportSaved(path);
    }
}

void FileCommands::exportLive(const QString& path, const QString& figure) {
    const bool isSweep = isGifPath(path);
    const Slide slide = workspace_.deck.presentSlide();
    const QStringList controls = askForLiveControls(window_, slide.scene, workspace_.session.frame(),
                                                    isSweep ? 1 : LiveGrid::mostControls);
    if (controls.isEmpty()) {
        return;
    }
    if (isSweep) {
        saveSweep(path, controls.front(), figure);
    } else {
        savePage(path, [&](ExportJob& job) { return web::labPage(slide, controls, job); });
    }
}

QString FileCommands::askWhereToSavePage(const QString& name) {
    return askWhereToSave(tr("Export for the web"), name, {tr("Live web page (*.html)")});
}

void FileCommands::askToExportLabPage() {
    attempt([&] {
        if (const QString path = askWhereToSavePage(workspace_.session.lab().id);
            !path.isEmpty() && awaitFinalFrame()) {
            exportLive(path, {});
        }
    });
}

void FileCommands::askToExportDeckPage() {
    attempt([&] {
        const Deck deck = workspace_.deck.toSave();
        const QString name = QFileInfo(workspace_.deck.path()).completeBaseName();
        savePage(askWhereToSavePage(name.isEmpty() ? tr("slides") : name),
                 [&](ExportJob& job) { return web::deckPage(deck, job); });
    });
}

void FileCommands::askToExportLessonPage() {
    attempt([&] {
        const LessonPlayer& player = workspace_.lesson;
        const Lesson lesson = player.isActive() ? player.lesson() : openLesson(workspace_.session.lab().id);
        savePage(askWhereToSavePage(QFileInfo(lesson.id).completeBaseName()),
                 [&](ExportJob& job) { return web::lessonPage(lesson, job); });
    });
}

void FileCommands::askToExportCourse() {
    attempt([&] {
        const QString folder = QFileDialog::getExistingDirectory(
            window_, tr("Choose a folder for the course, which takes several minutes"));
        web::Course course;
        if (!folder.isEmpty() &&
            runExport(window_, [&](ExportJob& job) { course = web::coursePages(job); }) &&
            confirmPage(window_, course.bulk(), course.warningFor(folder))) {
            course.save(folder);
            reportSaved(folder);
        }
    });
}

void FileCommands::askToExportSweep(const QString& control) {
    attempt([&] {
        const QString path = askWhereToSave(tr("Export"), workspace_.session.lab().id + u'-' + control,
                                            {tr("Moving picture (*.gif)")});
        refuseToReplace(path, workspace_.sourceFiles());
        if (!path.isEmpty()) {
            saveSweep(path, control, {});
        }
    });
}

} // namespace sentei::app
