#pragma once

#include "widgets/model/style.h"

#include <QTableView>

namespace sentei::app {

class RowsModel;
class Session;

/// The rows of the open lab's data. Unticking a row leaves it out.
class DataPanel : public QTableView {
    Q_OBJECT

public:
    explicit DataPanel(Session& session);

    /// Selects the row of a point that the mouse is on.
    void setLit(const ui::Link& link);

signals:
    void hovered(const sentei::ui::Link& link);

protected:
    void showEvent(QShowEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void showScene();

    Session& session_;
    RowsModel* rows_;
};

} // namespace sentei::app
