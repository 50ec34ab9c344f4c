#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QSortFilterProxyModel;
class QTableView;

namespace sentei::ui {

class TickModel;

/// A list of ticks under a search box. All and None act on the names that the search finds.
class TickList : public QWidget {
    Q_OBJECT

public:
    /// It takes the model over.
    TickList(TickModel* model, const QString& title);

    QTableView& view() const { return *view_; }
    /// The model's row for an index of the view.
    int rowOf(const QModelIndex& shown) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setUpView();
    void tickFound(bool on);
    void showState();

    TickModel* model_;
    QSortFilterProxyModel* found_;
    QLineEdit* search_;
    QTableView* view_;
    QLabel* note_;
};

} // namespace sentei::ui
