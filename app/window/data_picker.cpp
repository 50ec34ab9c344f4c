#include "app/window/data_picker.h"

#include "app/labs/kit/table_settings.h"
#include "app/tables/first_choice.h"
#include "app/tables/painting.h"
#include "app/tables/reading/open_dataset.h"
#include "app/window/link_button.h"
#include "app/workspace/session.h"
#include "widgets/controls/choice_controls.h"
#include "widgets/model/printable.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace sentei::app {

using labs::Scene;

namespace {

/// A bundled set with another type or a new column is listed beside the set as it comes.
QString listedName(const Dataset& table) {
    return table.isBundled || table.credit.isEmpty() ? shownName(table)
                                                     : DataPicker::tr("%1, edited").arg(shownName(table));
}

} // namespace

bool showsTable(const Session& session) {
    return session.scene().table && session.lab().offersTables(session.scene());
}

DataPicker::DataPicker(Session& session)
    : session_(session), listRow_(new QHBoxLayout), list_(ui::narrowComboBox()),
      table_(linkButton("edit-table", tr("Table"),
                        tr("Choose the target, the features and the test rows, or add a column"))),
      toExample_(
          linkButton("own-example", tr("‹ This lab’s own example"), tr("The other labs stay on the table"))),
      toPresent_(linkButton("present-table", {}, tr("The table that the other labs are on"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    QToolButton* rows = linkButton("show-rows-link", tr("Rows"), tr("Show or hide the rows of the data"));
    connect(rows, &QToolButton::clicked, this, &DataPicker::rowsAsked);
    connect(&session, &Session::sceneChanged, rows, [this, rows] {
        rows->setVisible((session_.scene().table && offer().second) ||
                         session_.view().generatedRows != nullptr);
    });
    auto* top = new QHBoxLayout;
    top->addWidget(ui::plainLabel(tr("Data")), 1);
    top->setSpacing(8);
    top->addWidget(table_);
    top->addWidget(rows);
    column->addLayout(top);
    listRow_->setSpacing(4);
    listRow_->addWidget(list_, 1);
    column->addLayout(listRow_);
    column->addWidget(toExample_);
    column->addWidget(toPresent_);
    setFocusProxy(list_);
    connect(table_, &QToolButton::clicked, this, &DataPicker::tableAsked);
    connect(toExample_, &QToolButton::clicked, this,
            [this] { session_.setScene(sceneOnExample(session_.lab(), session_.scene())); });
    connect(toPresent_, &QToolButton::clicked, this,
            [this] { session_.changeTable(session_.presentTable()); });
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

void DataPicker::addLink(QWidget* link) {
    listRow_->addWidget(link);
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
                        [this, name] { session_.changeTable(firstChoiceOf(bundledDataset(name))); }});
    }
    list_->insertSeparator(list_->count());
    for (std::size_t index = 0; index < session_.ownTables().size(); ++index) {
        const DatasetPtr own = session_.ownTables()[index].dataset;
        addEntry(listedName(*own), {[=](const Scene& scene) { return scene.table == own; },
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
    showLinks();
}

void DataPicker::setLinksOffered(bool offered) {
    offersLinks_ = offered;
    showLinks();
}

void DataPicker::showLinks() {
    const Scene& scene = session_.scene();
    const bool mayLink = offersLinks_ && session_.lab().offersTables(scene);
    const bool isApart = !mayLink || !scene.table || (scene.table->isBundled && !scene[labs::sharedSplitKey]);
    const bool isOnExample = isApart && (!scene.table || scene.table->name == session_.lab().openingTable);
    const DatasetPtr& present = session_.presentTable().dataset;
    const bool hadFocus = toExample_->hasFocus() || toPresent_->hasFocus();
    table_->setVisible(mayLink && scene.table);
    toExample_->setVisible(mayLink && !isOnExample);
    toPresent_->setVisible(mayLink && isApart && present);
    if (present) {
        const QString name = fontMetrics().elidedText(ui::printable(listedName(*present)), Qt::ElideMiddle,
                                                      6 * fontMetrics().height());
        toPresent_->setText(tr("Back to %1 ›").arg(name).replace(u'&', "&&"));
    }
    if (hadFocus) {
        (toExample_->isHidden() ? toPresent_ : toExample_)->setFocus();
    }
}

} // namespace sentei::app
