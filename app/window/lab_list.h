#pragma once

#include <QListWidget>

namespace sentei::app {

class Session;

/// The labs under their sections' names, and then the drills.
class LabList : public QListWidget {
    Q_OBJECT

public:
    explicit LabList(const Session& session);

    /// An empty id stands for the drills.
    void showCurrent(const QString& lab);

signals:
    void chosen(const QString& lab);

protected:
    void changeEvent(QEvent* event) override;
};

} // namespace sentei::app
