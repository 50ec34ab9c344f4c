#include "app/window/data_picker.h"

#include "app/tables/reading/open_dataset.h"
#include "app/workspace/session.h"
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
        rows->setVisible((session_.scene().table && offer().second) ||
                         session_.view().generatedRows != nullptr);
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
    connect(&session, &Session::tablesChanged, this, &DataPicker::fill);
    connect(&session, &Session::sceneChanged, this, &DataPicker::showScene);
}

DataPicker::Offer DataPicker::offer() const {
    const labs::Lab& lab = session_.lab();
    const auto generated = std::ranges::find_if(lab.settings, [&](const labs::Setting& setting) {
        return setting.place == labs::Setting::Place::DataList && lab.shows(setting, session_.scene());
    });
    return {generated == lab.settings.end() ? nullptr : &*generated, lab.offersTables(session_.scene())};
}

void DataPicker::addEntry(const QString& text, Entry entry) {
    list_->addItem(text, static_cast<int>(entries_.size()));
    entries_.push_back(std::move(entry));
}

void DataPicker::addGeneratedEntries() {
    const labs::Lab& lab = session_.lab();
    const auto generate = [this](const labs::Changes& changes) {
        const labs::Lab& open = session_.lab();
        const Scene& scene = session_.scene();
        session_.setScene(open.changed(
            scene.table ? open.withTable(sceneOnExample(open, scene), nullptr) : scene, changes));
    };
    const bool takesTable = listed_.second;
    if (const labs::Setting* listed = listed_.first) {
        const QString id = listed->parameter.id;
        for (const ui::Choice& choice : listed->parameter.choices) {
            addEntry(choice.label, {[=](const Scene& scene) {
                                        return !(takesTable && scene.table) &&
                                               scene.at(id) == ui::Value(choice.id);
                                    },
                                    [=] { generate({{id, choice.id}}); }});
        }
    } else if (takesTable && lab.openingTable.isEmpty()) {
        addEntry(tr("Generated"), {labs::isGenerated, [=] { generate({}); }});
    }
}

void DataPicker::addTableEntries() {
    if (list_->count() > 0) {
        list_->insertSeparator(list_->count());
    }
    for (const QString& name : bundledNames()) {
        addEntry(name, {[=](const Scene& scene) {
                            return scene.table && scene.table->name == name && scene.table->isBundled;
                        },
                        [this, name] { session_.changeTable({bundledDataset(name)}); }});
    }
    list_->insertSeparator(list_->count());
    for (std::size_t index = 0; index < session_.ownTables().size(); ++index) {
        const DatasetPtr own = session_.ownTables()[index].dataset;
        addEntry(own->name, {[=](const Scene& scene) { return scene.table == own; },
                             [this, index] { session_.changeTable(session_.ownTables()[index]); }});
    }
    addEntry(tr("Open a file…"), {[](const Scene&) { return false; }, [this] { emit fileAsked(); }});
}

void DataPicker::fill() {
    list_->clear();
    entries_.clear();
    listed_ = offer();
    addGeneratedEntries();
    if (listed_.second) {
        addTableEntries();
    }
    showScene();
}

void DataPicker::showScene() {
    if (offer() != listed_) {
        fill();
    }
    const Scene& scene = session_.scene();
    const auto inUse =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.isInUse(scene); });
    list_->setCurrentIndex(list_->findData(static_cast<int>(inUse - entries_.begin())));
}

} // namespace sentei::app
