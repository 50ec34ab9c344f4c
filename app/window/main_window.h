#pragma once

#include "app/window/lectern.h"
#include "app/workspace/workspace.h"

#include <QMainWindow>

namespace sentei::ui {
enum class Look;
}

namespace sentei::app {

class Banner;
class FileCommands;
class LabList;
class LabPanel;
class Menus;
class Recovery;
class ShowMeCard;
class Stage;
class TablePanel;

/// The list of labs, the stage and the controls, under the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// What is shown under the stage.
    enum class Pane { None, Rows, Slides };

    /// From a lab that a question has opened, there is a way back to the question.
    enum class Place { Lab, Drills, LabOfQuestion };

    /// Work that a crash left does not take the place of a file or a lab that the user has asked for.
    enum class Restore { AtOnce, OnRequest };

    explicit MainWindow(labs::Scene opening);
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    Session& session() { return workspace_.session; }
    FileCommands& files() const { return *files_; }
    Stage& stage() const { return *stage_; }

    /// Restores or offers what a crash left, and from then on shows the failures of `recovery`.
    void recoverWith(Recovery& recovery, Restore when);

    /// On a first start only. The offer stays until the user takes one, or goes anywhere else.
    void offerWaysIn();

    Place place() const { return place_; }
    void goTo(Place place);
    /// Or else the drills.
    bool showsLab() const { return showsLab_; }
    Pane pane() const { return pane_; }
    void togglePane(Pane pane);
    /// Whether the table's panel is in the place of the controls. It closes once the lab is on no table.
    bool editsTable() const { return editsTable_; }
    void setEditingTable(bool editing);
    /// Full screen, with larger type and thicker lines.
    bool isPresenting() const { return presenting_; }
    void setPresenting(bool presenting);
    /// In full screen: shows or hides the notes or, with two screens, exchanges the screens.
    void toggleNotes();
    /// These two are remembered.
    void changeLook(ui::Look look);
    void changeTransitions(bool on);
    void changeLanguage(const QString& code);

signals:
    void showsLabChanged(bool showsLab);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    QWidget* makeDrillPage();
    TablePanel* makeTablePanel();
    QWidget* makeWaysIn();
    void endOffer();
    void drillTopic(const QString& lab);
    /// Once the menu that asked for it has returned.
    void rebuildSoon(bool isRemembered);
    void arrange();
    /// Keeps the question in sight, and shades what answers it, for as long as its lab is open.
    void arrangeQuestion();
    void scaleType();
    void showDeck();

    Workspace workspace_;
    Lectern lectern_{*this, workspace_};
    FileCommands* files_;
    Menus* menus_ = nullptr;
    Stage* stage_ = nullptr;
    /// An error goes when the user changes something; a notice stays until it is dismissed.
    Banner* error_ = nullptr;
    Banner* notice_ = nullptr;
    LabList* labList_ = nullptr;
    LabPanel* panel_ = nullptr;
    TablePanel* tablePanel_ = nullptr;
    QWidget* drillPage_ = nullptr;
    QWidget* wayBack_ = nullptr;
    ShowMeCard* question_ = nullptr;
    QWidget* waysIn_ = nullptr;
    QWidget* rows_ = nullptr;
    QWidget* deckPanel_ = nullptr;
    QWidget* notes_ = nullptr;
    Place place_ = Place::Lab;
    /// The lab's own scene, while a question's is in its place.
    std::optional<labs::Scene> beforeQuestion_;
    /// The lab under which the ways in are on offer, or empty.
    QString offeringLab_;
    Pane pane_ = Pane::None;
    bool showsLab_ = true;
    bool editsTable_ = false;
    bool hadSlides_ = false;
    bool presenting_ = false;
    bool showsNotes_ = false;
    int em_ = 0;
};

} // namespace sentei::app
