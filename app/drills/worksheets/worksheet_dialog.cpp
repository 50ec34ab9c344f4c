#include "app/drills/worksheets/worksheet_dialog.h"

#include "app/common/save_file.h"
#include "app/common/user_error.h"
#include "app/drills/own_table/table_kinds.h"
#include "app/drills/worksheets/homework_page.h"
#include "app/drills/worksheets/worksheet_files.h"
#include "app/labs/catalogue.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QScopeGuard>
#include <QSpinBox>

#include <algorithm>

namespace sentei::app {
namespace {

class WorksheetDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(WorksheetDialog)

public:
    WorksheetDialog(QWidget* window, QStringList sources, ChosenTable table)
        : QDialog(window), sources_(std::move(sources)), table_(std::move(table)) {
        setWindowTitle(tr("Make a worksheet"));
        auto* form = new QFormLayout(this);
        form->setSizeConstraint(QLayout::SetFixedSize);
        form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
        if (table_.dataset) {
            onTable_ =
                new QCheckBox(tr("Ask about the regression and the tree of %1, instead of these topics")
                                  .arg(QString(table_.dataset->name).replace(u'&', "&&")));
            onTable_->setObjectName("table");
            connect(onTable_, &QCheckBox::toggled, this, &WorksheetDialog::enableWhatApplies);
            form->addRow(onTable_);
        }
        form->addRow(topicGroup_ = makeTopics());
        const WorksheetPlan usual;
        constexpr int mostOfEach = WorksheetPlan::mostQuestions / WorksheetPlan::mostVersions;
        count_ = makeNumber("count", 0, mostOfEach, usual.count);
        problems_ = makeNumber("problems", 0, mostOfEach, usual.problemCount);
        versions_ = makeNumber("versions", 1, WorksheetPlan::mostVersions, usual.versions);
        seed_ = makeNumber("seed", 0, std::numeric_limits<int>::max(), static_cast<int>(usual.seed));
        format_->addItem(tr("PDF, with a separate answer key"), "pdf");
        format_->addItem(tr("Homework that marks itself (web page)"), "html");
        format_->addItem(tr("Moodle XML, with figures and parts"), "xml");
        format_->addItem(tr("Moodle (GIFT)"), "gift");
        format_->addItem(tr("Anki (text)"), "txt");
        formulas_->setObjectName("formulas");
        form->addRow(tr("Number of questions"), count_);
        form->addRow(tr("Number of problems in parts"), problems_);
        form->addRow(tr("Number of versions"), versions_);
        form->addRow(tr("Seed"), seed_);
        form->addRow(tr("File format"), format_);
        form->addRow(QString(), formulas_);

        auto* buttons = new QDialogButtonBox;
        save_ = buttons->addButton(tr("Save the worksheet…"), QDialogButtonBox::AcceptRole);
        save_->setDefault(true);
        buttons->addButton(QDialogButtonBox::Cancel);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &WorksheetDialog::saveAndClose);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(format_, &QComboBox::currentIndexChanged, this, &WorksheetDialog::enableWhatApplies);
        connect(count_, &QSpinBox::valueChanged, this, &WorksheetDialog::enableWhatApplies);
        connect(problems_, &QSpinBox::valueChanged, this, &WorksheetDialog::enableWhatApplies);
    }

private:
    static QSpinBox* makeNumber(const char* name, int least, int most, int value) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(least, most);
        box->setValue(value);
        return box;
    }

    QGroupBox* makeTopics() {
        constexpr int rows = 7;
        auto* group = new QGroupBox(tr("Topics"));
        auto* grid = new QGridLayout(group);
        auto* all = new QCheckBox(tr("All topics"));
        all->setObjectName("all");
        all->setChecked(true);
        grid->addWidget(all, 0, 0);
        for (const labs::Lab& lab : labs::allLabs()) {
            if (std::ranges::count(drills::allKinds(), lab.id, &drills::Kind::topic) == 0) {
                continue;
            }
            auto* box = new QCheckBox(QString(lab.title).replace(u'&', "&&"));
            box->setObjectName(lab.id);
            box->setChecked(true);
            const auto [column, row] = std::div(static_cast<int>(topics_.size()), rows);
            grid->addWidget(box, row + 1, column);
            topics_ << box;
            connect(all, &QCheckBox::clicked, box, &QCheckBox::setChecked);
            connect(box, &QCheckBox::toggled, this, [this, all] {
                all->setChecked(chosenTopics().size() == topics_.size());
                enableWhatApplies();
            });
        }
        return group;
    }

    QString suffix() const { return format_->currentData().toString(); }
    int problemCount() const { return problems_->isEnabled() ? problems_->value() : 0; }
    bool isOnTable() const { return onTable_ != nullptr && onTable_->isChecked(); }

    void enableWhatApplies() {
        topicGroup_->setEnabled(!isOnTable());
        formulas_->setEnabled(suffix() == u"pdf");
        versions_->setEnabled(suffix() != u"html");
        problems_->setEnabled(!isOnTable() && suffix() != u"gift" &&
                              !chosenProblemKinds(chosenTopics()).empty());
        save_->setEnabled((isOnTable() || !chosenTopics().isEmpty()) && count_->value() + problemCount() > 0);
    }

    QStringList chosenTopics() const {
        QStringList ids;
        for (const QCheckBox* box : topics_) {
            if (box->isChecked()) {
                ids << box->objectName();
            }
        }
        return ids;
    }

    QMessageBox::StandardButton tell(QMessageBox::Icon icon, const QString& text,
                                     QMessageBox::StandardButtons buttons = QMessageBox::Ok) {
        QMessageBox box(icon, windowTitle(), text, buttons, this);
        box.setTextFormat(Qt::PlainText);
        return static_cast<QMessageBox::StandardButton>(box.exec());
    }

    /// Empty if the user thinks better of it.
    QString askForPath() {
        QFileDialog dialog(this, windowTitle(), "worksheet." + suffix(), "*." + suffix());
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(suffix());
        if (dialog.exec() != QDialog::Accepted) {
            return {};
        }
        QString path = dialog.selectedFiles().first();
        // The file dialog has asked about the first file only.
        for (const QString& other : worksheetFiles(path).mid(1)) {
            if (QFileInfo::exists(other) &&
                tell(QMessageBox::Question, tr("The answer key %1 exists already. Replace it?").arg(other),
                     QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes) {
                return {};
            }
        }
        return path;
    }

    QStringList saveTo(const QString& path) const {
        for (const QString& file : worksheetFiles(path)) {
            refuseToReplace(file, sources_);
        }
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        const auto restoreCursor = qScopeGuard(QGuiApplication::restoreOverrideCursor);
        WorksheetPlan plan{chosenKinds(chosenTopics()),
                           count_->value(),
                           static_cast<std::uint64_t>(seed_->value()),
                           versions_->isEnabled() ? versions_->value() : 1,
                           chosenProblemKinds(chosenTopics()),
                           problemCount()};
        const drills::TableKinds onTable = isOnTable() ? drills::kindsOnTable(table_) : drills::TableKinds();
        if (isOnTable()) {
            plan.kinds = chosenKindsAmong(onTable.kinds);
            plan.fingerprint = onTable.fingerprint;
        }
        if (suffix() == u"html") {
            fitToHomework(plan);
        }
        return onTable.notices + saveWorksheet(makeWorksheet(plan), path, formulas_->isChecked());
    }

    /// After a failure the dialog stays, with all that was chosen.
    void saveAndClose() {
        const QString path = askForPath();
        if (path.isEmpty()) {
            return;
        }
        try {
            QStringList report = saveTo(path);
            report.prepend(tr("Saved:\n%1").arg(worksheetFiles(path).join(u'\n')));
            tell(QMessageBox::Information, report.join("\n\n"));
            accept();
        } catch (const UserError& error) {
            tell(QMessageBox::Warning, error.message());
        }
    }

    QStringList sources_;
    ChosenTable table_;
    QCheckBox* onTable_ = nullptr;
    QGroupBox* topicGroup_ = nullptr;
    QList<QCheckBox*> topics_;
    QSpinBox* count_ = nullptr;
    QSpinBox* problems_ = nullptr;
    QSpinBox* versions_ = nullptr;
    QSpinBox* seed_ = nullptr;
    QComboBox* format_ = new QComboBox;
    QCheckBox* formulas_ = new QCheckBox(tr("Add a formula sheet"));
    QPushButton* save_ = nullptr;
};

} // namespace

void askForWorksheet(QWidget* window, const QStringList& sources, const ChosenTable& table) {
    WorksheetDialog(window, sources, table).exec();
}

} // namespace sentei::app
