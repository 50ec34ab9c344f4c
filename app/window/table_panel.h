#pragma once

#include "app/tables/chosen_table.h"
#include "widgets/model/value.h"

#include <QScrollArea>

#include <functional>

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace sentei::ui {
class Control;
class TickList;
struct Parameter;
} // namespace sentei::ui

namespace sentei::app {

class FeatureModel;
class NewColumnBox;
class Session;

/// The one place that shows and edits all that travels with the open lab's table. Each edit is one step to
/// undo, and every lab follows it.
class TablePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit TablePanel(Session& session);

signals:
    void closeAsked();
    /// To show the data panel, or hide it again.
    void rowsAsked();
    void dragChanged(bool dragging);
    void refused(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Edit = std::function<ChosenTable(ChosenTable)>;

    void addHeadline();
    void addColumns();
    void addNewColumnBox();
    void addSplit();
    void addLeftOut();
    ui::Control* addControl(const ui::Parameter& parameter);
    template <typename Number>
    ui::Control* addNumber(const ui::Parameter& parameter, Number ChosenTable::* field);

    /// False if it was refused.
    bool edit(const Edit& change);
    void removeColumn(int column);

    void showScene();
    void showColumns(const ChosenTable& chosen);
    void showSplit(const ChosenTable& chosen);
    void showTarget();

    Session& session_;
    QVBoxLayout* column_;
    FeatureModel* features_;
    ui::TickList* list_;
    NewColumnBox* newColumn_;
    QLabel* title_ = nullptr;
    ui::Control* target_ = nullptr;
    ui::Control* testRows_ = nullptr;
    ui::Control* holdout_ = nullptr;
    ui::Control* folds_ = nullptr;
    ui::Control* seed_ = nullptr;
    QLabel* leftOut_ = nullptr;
    QToolButton* restore_ = nullptr;
    /// The choice that the columns were last shown for, and the same with its names spelled out.
    ChosenTable listed_;
    ChosenTable spelled_;
    QStringList testMarks_;
};

} // namespace sentei::app
