#pragma once

#include "app/window/table_edits.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace sentei::app {

/// Asks for a derived column: a log, a square or a product by one click, or any formula, with a preview.
class NewColumnBox : public QWidget {
    Q_OBJECT

public:
    NewColumnBox();

    /// The column to start from stays as it is, unless it has gone or the target is new.
    void setTable(const DatasetPtr& dataset, const QString& target);
    void closeFormula();

signals:
    void asked(const sentei::app::NewColumn& column);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeOneClickRow();
    QWidget* makeFormulaForm();
    QString source() const;
    void askForProduct(const QString& other);
    void openFormula();
    void showPreview();
    void askForFormula();

    DatasetPtr dataset_;
    QString target_;
    QComboBox* source_;
    QComboBox* factor_;
    QToolButton* toggle_;
    QLineEdit* formula_;
    QLineEdit* name_;
    QLabel* preview_;
    QWidget* oneClick_;
    QWidget* form_;
    /// Where the formula on show goes wrong, or −1.
    int mistakeAt_ = -1;
};

} // namespace sentei::app
