#include "app/window/data_picker.h"

#include "app/files/open_dataset.h"
#include "app/window/session.h"
#include "widgets/controls/choice_controls.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace sentei::app {

using labs::Scene;

DataPicker::DataPicker(Session& session) : session_(session), list_(ui::narrowComboBox()) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    auto* rows = new QToolButton;
    rows->setText(tr("Rows"));
    rows->setToolTip(tr("Show or hide the rows of the data"));
    rows->setProperty("kind", "link");
    connect(rows, &QToolButton::clicked, this, &DataPicker::rowsAsked);
    connect(&session, &Session::sceneChanged, rows, [this, rows] {
        rows->setVisible(session_.scene().table || session_.lab().generatedRows != nullptr);
    });
    auto* top = new QHBoxLayout;
    top->addWidget(ui::plainLabel(tr("Data")), 1);
    top->addWidget(rows);
    column->addLayout(top);
    column->addWidget(list_);
    list_->setObjectName("data-list");
    list_->setAccessibleName(tr("Data"));
    connect(list_, &QComboBox::activated, this, [this] {
        const Entry entry =
            entries_[list_->currentData().toInt()]; // A copy, since choosing may fill the list anew.
        showScene();
        entry.choose();
    });
    connect(&session, &Session::labChanged, this, &DataPicker::fill);
    connect(&session, &Session::sceneChanged, this, &DataPicker::showScene);
}

void DataPicker::addTable(const ChosenTable& chosen) {
    std::erase_if(ownTables_, [&](const ChosenTable& own) {
        return own.dataset->name == chosen.dataset->name && own.dataset->path == chosen.dataset->path;
    });
    ownTables_.push_back(chosen);
    fill();
}

void DataPicker::addEntry(const QString& text, Entry entry) {
    list_->addItem(text, static_cast<int>(entries_.size()));
    entries_.push_back(std::move(entry));
}

void DataPicker::addGeneratedEntries() {
    const labs::Lab& lab = session_.lab();
    const auto generate = [this](const labs::Changes& changes) {
        session_.setScene(
            session_.lab().changed(session_.lab().withTable(session_.scene(), nullptr), changes));
    };
    const auto listed =
        std::ranges::find(lab.settings, labs::Setting::Place::DataList, &labs::Setting::place);
    if (listed != lab.settings.end()) {
        const QString id = listed->parameter.id;
        for (const ui::Choice& choice : listed->parameter.choices) {
            addEntry(choice.label,
                     {[=](const Scene& scene) { return !scene.table && scene.text(id) == choice.id; },
                      [=] { generate({{id, choice.id}}); }});
        }
    } else if (lab.tables != labs::Lab::Tables::None && lab.openingTable.isEmpty()) {
        addEntry(tr("Generated"), {labs::isGenerated, [=] { generate({}); }});
    }
}

void DataPicker::useTable(const ChosenTable& chosen) {
    session_.setScene(sceneOnTable(session_.lab(), session_.scene(), chosen));
}

void DataPicker::addTableEntries() {
    if (list_->count() > 0) {
        list_->insertSeparator(list_->count());
    }
    for (const QString& name : bundledNames()) {
        addEntry(name, {[=](const Scene& scene) {
                            return scene.table && scene.table->name == name && !scene.table->credit.isEmpty();
                        },
                        [this, name] { useTable({bundledDataset(name)}); }});
    }
    list_->insertSeparator(list_->count());
    for (const ChosenTable& own : ownTables_) {
        addEntry(own.dataset->name, {[=](const Scene& scene) { return scene.table == own.dataset; },
                                     [this, own] { useTable(own); }});
    }
    addEntry(tr("Open a file…"), {[](const Scene&) { return false; }, [this] { emit fileAsked(); }});
}

void DataPicker::fill() {
    list_->clear();
    entries_.clear();
    addGeneratedEntries();
    if (session_.lab().tables != labs::Lab::Tables::None) {
        addTableEntries();
    }
    setHidden(entries_.empty());
    showScene();
}

void DataPicker::showScene() {
    const Scene& scene = session_.scene();
    const auto inUse =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.isInUse(scene); });
    if (inUse == entries_.end() && scene.table) {
        addTable({scene.table});
    } else {
        list_->setCurrentIndex(list_->findData(static_cast<int>(inUse - entries_.begin())));
    }
}

} // namespace sentei::app
