#pragma once

#include <QListWidget>

namespace sentei::app {

class Session;

/// The labs under their sections' names. The current row is the open lab.
class LabList : public QListWidget {
    Q_OBJECT

public:
    explicit LabList(Session& session);

protected:
    void changeEvent(QEvent* event) override;
};

} // namespace sentei::app
