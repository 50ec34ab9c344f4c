#pragma once

#include "app/scenes/opening.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QToolButton;

namespace sentei::app {

class Session;

/// Whether the open view shows a table, whose columns the user may choose.
bool showsTable(const Session& session);

/// One list of all the data that the open lab can take: generated, bundled, and the user's own. Links lead
/// to the table's panel, and between the present table and the lab's own example.
class DataPicker : public QWidget {
    Q_OBJECT

public:
    explicit DataPicker(Session& session);

    /// False in a view whose data is fixed.
    bool hasChoices() const { return !entries_.empty(); }
    /// A lesson keeps to its own data.
    void setLinksOffered(bool offered);
    /// Beside the list.
    void addLink(QWidget* link);

signals:
    void fileAsked();
    /// To show the data panel, or hide it again.
    void rowsAsked();
    void tableAsked();

private:
    struct Entry {
        std::function<bool(const labs::Scene&)> isInUse;
        std::function<void()> choose;
    };

    /// What the present view can take: the setting that lists its generated data, if any, and tables.
    using Offer = std::pair<const labs::Setting*, bool>;

    Offer offer() const;
    void addEntry(const QString& text, Entry entry);
    void addGeneratedEntries();
    void addTableEntries();
    void fill();
    void showScene();
    void showLinks();

    Session& session_;
    QHBoxLayout* listRow_;
    QComboBox* list_;
    QToolButton* table_;
    QToolButton* toExample_;
    QToolButton* toPresent_;
    bool offersLinks_ = true;
    Offer listed_;
    std::vector<Entry> entries_;
};

} // namespace sentei::app
