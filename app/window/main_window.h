#pragma once

#include "app/window/session.h"

#include <QMainWindow>

namespace sentei::app {

class DataPanel;
class DataPicker;
class Stage;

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
    void addMenus();
    void askForFile();
    void openFile(const QString& path);
    void askToExport();
    void showAbout();
    /// Shows a `UserError` from `action` on the stage.
    void reportingErrors(const std::function<void()>& action);

    Session* session_;
    Stage* stage_;
    DataPicker* picker_;
    DataPanel* rows_;
    int em_ = 0;
};

} // namespace sentei::app
