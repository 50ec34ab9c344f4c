#include "app/window/main_window.h"

#include "app/code/script_data.h"
#include "app/export/picture.h"
#include "app/files/open_dataset.h"
#include "app/import/table_importer.h"
#include "app/window/data_panel.h"
#include "app/window/data_picker.h"
#include "app/window/lab_list.h"
#include "app/window/lab_panel.h"
#include "app/window/stage.h"
#include "widgets/theme/theme.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGridLayout>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>

namespace sentei::app {

MainWindow::MainWindow(labs::Scene opening)
    : session_(new Session(this)), stage_(new Stage(*session_)), picker_(new DataPicker(*session_)),
      rows_(new DataPanel(*session_)), importer_(new TableImporter(this)) {
    auto* panel = new LabPanel(*session_, picker_);
    auto* centre = new QWidget;
    auto* grid = new QGridLayout(centre);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(new LabList(*session_), 0, 0, 2, 1);
    grid->addWidget(stage_, 0, 1);
    grid->addWidget(rows_, 1, 1);
    grid->addWidget(panel, 0, 2, 2, 1);
    grid->setColumnStretch(1, 1);
    setCentralWidget(centre);
    rows_->hide();

    connect(panel, &LabPanel::dragChanged, stage_, &Stage::setDragging);
    connect(panel, &LabPanel::refused, stage_, &Stage::showError);
    connect(picker_, &DataPicker::fileAsked, importer_, &TableImporter::askForFile);
    connect(importer_, &TableImporter::imported, this, [this](const ChosenTable& chosen) {
        picker_->addTable(chosen);
        session_->openTable(chosen);
    });
    connect(rows_, &DataPanel::hovered, stage_, &Stage::setLit);
    connect(stage_, &Stage::hovered, rows_, &DataPanel::setLit);

    addFileMenu();
    addEditMenu();
    addViewMenu();
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Sentei"), this, &MainWindow::showAbout);
    setWindowTitle(tr("Sentei"));
    setAcceptDrops(true);
    setMinimumSize(900, 540);
    const QSize room = screen()->availableSize();
    resize((0.85 * room).expandedTo({1280, 720}).boundedTo(room));
    session_->setScene(std::move(opening));
}

void MainWindow::addFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, importer_, &TableImporter::askForFile);
    QMenu* recent = file->addMenu(tr("Open &recent"));
    connect(file, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : TableImporter::recentFiles()) {
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), importer_,
                              [this, path] { importer_->openFile(path); });
        }
        recent->setDisabled(recent->isEmpty());
    });
    file->addAction(tr("&Export picture…"), tr("Ctrl+E"), this, &MainWindow::askToExport);
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::addEditMenu() {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addAction(tr("&Paste a table…"), QKeySequence::Paste, importer_,
                    [this] { importer_->paste(QGuiApplication::clipboard()->text()); })
        ->setObjectName("paste");
    edit->addSeparator();
    const auto addCopy = [&](const char* name, const QString& text, ScriptLanguage language) {
        QAction* copy =
            edit->addAction(text, session_, [this, language] { session_->requestScript(language); });
        copy->setObjectName(name);
        connect(session_, &Session::labChanged, copy,
                [this, copy] { copy->setEnabled(session_->lab().script != nullptr); });
    };
    addCopy("copy-python", tr("Copy as P&ython"), ScriptLanguage::Python);
    addCopy("copy-r", tr("Copy as &R"), ScriptLanguage::R);
    connect(session_, &Session::scripted, this, [this](const QString& script) {
        QGuiApplication::clipboard()->setText(script);
        stage_->showNews(tr("The script is on the clipboard."));
    });
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    QAction* rows = view->addAction(tr("&Data panel"), tr("Ctrl+D"), rows_, &QWidget::setVisible);
    rows->setObjectName("show-rows");
    rows->setCheckable(true);
    connect(picker_, &DataPicker::rowsAsked, rows, &QAction::trigger);
}

void MainWindow::askToExport() {
    QFileDialog dialog(this, tr("Export picture"), session_->lab().id + ".png", tr("PNG pictures (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    try {
        if (dialog.exec() == QDialog::Accepted) {
            exportPicture(session_->lab(), session_->frame(), {1920, 1080}, dialog.selectedFiles().first());
        }
    } catch (const UserError& error) {
        stage_->showError(error.message());
    }
}

void MainWindow::showAbout() {
    QStringList credits;
    for (const QString& name : bundledNames()) {
        credits << name + ": " + bundledDataset(name)->credit;
    }
    QMessageBox::about(
        this, tr("About Sentei"),
        tr("Sentei %1 shows linear regression, regularisation and decision trees. It is free software, under "
           "the GNU General Public License, version 3.\n\nThe bundled data:\n%2")
            .arg(QCoreApplication::applicationVersion(), credits.join(u'\n')));
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    if (const int em = ui::emForWindow(size()); std::exchange(em_, em) != em) {
        setStyleSheet(ui::windowStyleSheet(em));
    }
    QMainWindow::resizeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    importer_->openFile(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace sentei::app
