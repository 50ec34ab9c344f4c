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

    /// False in a view whose data is fixed.
    bool hasChoices() const { return !entries_.empty(); }

signals:
    void fileAsked();
    /// To show the data panel, or hide it again.
    void rowsAsked();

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

    Session& session_;
    QComboBox* list_;
    Offer listed_;
    std::vector<Entry> entries_;
};

} // namespace sentei::app
