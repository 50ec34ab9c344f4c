#include "app/drills/page/homework_dialogs.h"

#include "app/drills/page/drill_page.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace sentei::app {
namespace {

QFileDialog* dialogOver(DrillPage& page, const QString& title, const QString& filter,
                        QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(page.window(), title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    return dialog;
}

void askWhereToSave(DrillPage& page, const QString& title, const QString& name,
                    void (DrillPage::*save)(const QString& path)) {
    const QString suffix = QFileInfo(name).suffix();
    QFileDialog* dialog = dialogOver(page, title, "*." + suffix, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::fileSelected, &page, save);
    dialog->open();
}

} // namespace

void HomeworkDialogs::askToOpen(DrillPage& page) {
    QFileDialog* dialog =
        dialogOver(page, tr("Choose the homework"), tr("Homework (*.html *.htm)"), QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &page, &DrillPage::openHomework);
    dialog->open();
}

void HomeworkDialogs::askToSaveResult(DrillPage& page, const QString& student) {
    constexpr int longest = 40;
    static const QRegularExpression others(QStringLiteral(R"([^\p{L}\p{N}]+)"));
    askWhereToSave(page, tr("Save the result"), QString(student).replace(others, "_").left(longest) + ".txt",
                   &DrillPage::saveResult);
}

void HomeworkDialogs::askToReport(DrillPage& page, bool asFolder) {
    QFileDialog* dialog =
        dialogOver(page, tr("Choose the homework"), tr("Homework (*.html *.htm)"), QFileDialog::ExistingFile);
    const auto askForResults = [&page, asFolder](const QString& homework) {
        QFileDialog* results = dialogOver(page, tr("Choose the class’s results"), {},
                                          asFolder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
        results->setDirectory(QFileInfo(homework).dir());
        QObject::connect(
            results, &QFileDialog::filesSelected, &page,
            [&page, homework](const QStringList& paths) { page.openReport(QStringList(homework) + paths); });
        results->open();
    };
    // Once the first dialog has gone.
    QObject::connect(dialog, &QFileDialog::fileSelected, &page, askForResults, Qt::QueuedConnection);
    dialog->open();
}

void HomeworkDialogs::askToSaveMarks(DrillPage& page) {
    askWhereToSave(page, tr("Export the marks"), "marks.csv", &DrillPage::saveMarks);
}

} // namespace sentei::app
