#pragma once

#include "app/window/session.h"

#include <QMainWindow>

namespace sentei::app {

class DataPanel;
class DataPicker;
class Stage;
class TableImporter;

/// The list of labs, the stage and the controls, with the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(labs::Scene opening);

    Session& session() { return *session_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void askToExport();
    void showAbout();

    Session* session_;
    Stage* stage_;
    DataPicker* picker_;
    DataPanel* rows_;
    TableImporter* importer_;
    int em_ = 0;
};

} // namespace sentei::app
