#pragma once

#include "app/export/picture.h"

#include <QObject>

namespace sentei::web {
struct Page;
}

namespace sentei::app {

class TableImporter;
enum class Readers;
enum class ScriptLanguage;
struct ExportJob;
struct Workspace;

/// What the user does with files: opening, saving and exporting, with their dialogs.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, QWidget* window);

    TableImporter& importer() const { return *importer_; }

    /// A scene file, a lesson or a table, by its suffix.
    void open(const QString& path);
    void askToOpen();
    void askForLesson();
    void startLesson(const QString& labOrPath);

    /// These say whether the work was saved.
    bool save();
    bool saveAs();
    /// Offers to save. False if the user would rather stay.
    bool mayDiscardWork();

    /// These three wait for the final frame. An empty `figure` is the whole lab.
    void askToExport(const QString& figure);
    void copyPicture(const QString& figure);
    void copyScript(ScriptLanguage language);
    /// Asks for a table of new rows, and then where to save the open view's predictions for them.
    void askToPredict();

    void askToExportHandout(Readers readers);
    void askToExportWorksheet();

    void askToExportLabPage();
    void askToExportDeckPage();
    /// The open lesson, or else the open lab's.
    void askToExportLessonPage();
    void askToExportCourse();
    void askToExportSweep(const QString& control);

signals:
    void failed(const QString& message);
    void succeeded(const QString& message);

private:
    /// macOS names a file that was double-clicked in an event to the application, not in its arguments.
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool attempt(const std::function<void()>& action);
    /// Empty if the user cancels. The suffix follows the chosen filter.
    QString askWhereToSave(const QString& title, const QString& name, const QStringList& filters);
    void openScenes(const QString& path);
    bool saveTo(const QString& path);
    /// False if the user cancels, or the scene turns out to fail.
    bool awaitFinalFrame();
    Picture pictureOf(const QString& figure) const;
    void reportSaved(const QString& path);

    QString askWhereToSavePage(const QString& name);
    /// Asks which controls move, and writes a page or a GIF. The frame must be final.
    void exportLive(const QString& path, const QString& figure);
    /// Does nothing for an empty path.
    void savePage(const QString& path, const std::function<web::Page(ExportJob&)>& make);
    void saveSweep(const QString& path, const QString& control, const QString& figure);

    Workspace& workspace_;
    QWidget* window_;
    TableImporter* importer_;
};

} // namespace sentei::app
