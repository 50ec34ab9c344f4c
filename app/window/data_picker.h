#pragma once

#include "app/scenes/opening.h"

#include <QWidget>

class QComboBox;

namespace sentei::app {

class Session;

/// One list of all the data that the open lab can take: generated, bundled, and the user's own.
class DataPicker : public QWidget {
    Q_OBJECT

public:
    explicit DataPicker(Session& session);

    /// Lists it in every lab that takes tables, in place of any table of the same name.
    void addTable(const ChosenTable& chosen);

signals:
    void fileAsked();
    /// To show the data panel, or hide it again.
    void rowsAsked();

private:
    struct Entry {
        std::function<bool(const labs::Scene&)> isInUse;
        std::function<void()> choose;
    };

    void addEntry(const QString& text, Entry entry);
    void addGeneratedEntries();
    void addTableEntries();
    void useTable(const ChosenTable& chosen);
    void fill();
    void showScene();

    Session& session_;
    QComboBox* list_;
    std::vector<Entry> entries_;
    std::vector<ChosenTable> ownTables_;
};

} // namespace sentei::app
