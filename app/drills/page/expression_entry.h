#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <memory>

class QBoxLayout;
class QLineEdit;

namespace sentei::drills {
struct ExpressionKey;
}

namespace sentei::ui {
class MarkedLabel;
}

namespace sentei::app {

/// Where a line of a derivation is typed. It shows how the text is read, or why it cannot be, and never
/// whether it is right.
class ExpressionEntry : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ExpressionEntry)

public:
    ExpressionEntry(std::shared_ptr<const drills::ExpressionKey> key, const QString& draft, int em);

    /// Its name is `answer`.
    QLineEdit* field() const { return field_; }
    /// The field's row, at whose end a button may go.
    QBoxLayout* fieldRow() const { return fieldRow_; }
    /// For unreadable text that was handed in: stresses the reason, and gives the field the focus again.
    void askAgain();

private:
    void addPalette(QBoxLayout* column, int em);
    /// The button puts `before` and `after` around the selection. With no `after`, it replaces the selection.
    QWidget* addKey(QBoxLayout* row, const QString& label, const QString& before, const QString& after = {});
    void showReading();

    std::shared_ptr<const drills::ExpressionKey> key_;
    QLineEdit* field_;
    QBoxLayout* fieldRow_;
    ui::MarkedLabel* reading_;
    ui::MarkedLabel* refusal_;
};

} // namespace sentei::app
