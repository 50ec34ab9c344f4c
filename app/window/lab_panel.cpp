#include "app/window/lab_panel.h"

#include "app/common/user_error.h"
#include "app/labs/common/table_choice.h"
#include "app/window/data_picker.h"
#include "app/window/lesson_card.h"
#include "app/window/table_edits.h"
#include "app/workspace/workspace.h"

#include <QSet>
#include <QSlider>
#include <QToolButton>
#include <QVBoxLayout>

namespace sentei::app {

using labs::Setting;

namespace {

bool choosesColumns(const Setting& setting) {
    return setting.parameter.type == ui::Parameter::Type::Column ||
           setting.parameter.type == ui::Parameter::Type::Columns;
}

/// The frame's hints; and while there is no frame of this table yet, those that the table itself gives.
std::map<QString, ui::ControlHint> hintsIn(const Session& session) {
    const labs::Scene& scene = session.scene();
    const bool isOfTable = session.frameScene().lab == scene.lab && session.frameScene().table == scene.table;
    std::map<QString, ui::ControlHint> hints;
    if (isOfTable) {
        hints = session.frame().controls;
    }
    // What the lab chose gives way at once to what the user has set since.
    for (auto& [id, hint] : hints) {
        if (scene.values.contains(id) && session.frameScene().at(id) != scene.at(id)) {
            hint.value.reset();
        }
    }
    if (scene.table && session.lab().offersTables(scene) &&
        (!hints.contains(labs::targetKey.id) ||
         session.frameScene()[labs::targetKey] != scene[labs::targetKey])) {
        try {
            const bool needsNumbers = session.view().tables == labs::Tables::NumericTarget;
            const labs::Setting* feature = session.lab().findSetting(labs::featureKey.id);
            const auto choose =
                feature != nullptr ? labs::TableChoice::ofOneFeature : labs::TableChoice::ofFeatures;
            for (const auto& [id, hint] :
                 labs::columnHintsFor(choose(scene), needsNumbers ? Task::Regression : Task::ByTarget)) {
                hints[id] = hint;
            }
        } catch (const UserError&) {
            return hints; // The lab is about to report it.
        }
    }
    return hints;
}

/// So that All ticks no column of names. The table's panel offers the others.
void offerOnlyUsableFeatures(const Dataset& table, std::map<QString, ui::ControlHint>& hints) {
    ui::ControlHint& features = hints[labs::featuresKey.id];
    const std::optional<ui::Value>& target = hints[labs::targetKey.id].value;
    // Under a sketch, the hints may still be those of the last table.
    if (features.value && target && table.findColumn(std::get<QString>(*target))) {
        const QStringList offered =
            usableFeatures(table, std::get<QString>(*target)) + std::get<QStringList>(*features.value);
        const QSet<QString> isOffered(offered.begin(), offered.end());
        features.columns.removeIf([&](const QString& name) { return !isOffered.contains(name); });
    }
}

/// Whether the lab itself has placed a control whose best value it reports as `best_ID`, so that it shows the
/// answer.
bool standsAtBest(const Session& session, const QString& id, const ui::ControlHint& hint) {
    const QString best = "best_" + id;
    const auto isBest = [&](const ui::Readout& readout) { return readout.id == best; };
    return hint.value && *hint.value != session.scene().at(id) &&
           std::ranges::any_of(session.frame().readouts, isBest);
}

} // namespace

LabPanel::LabPanel(Workspace& workspace)
    : workspace_(workspace), picker_(new DataPicker(workspace.session)), lessonButton_(new QToolButton),
      extras_(new QWidget) {
    Session& session = workspace.session;
    auto* card = new LessonCard(workspace.lesson);
    addAbove(card);
    addAbove(picker_);
    addBelow(card->foot());
    (new QVBoxLayout(extras_))->setContentsMargins({});
    addBelow(extras_);
    lessonButton_->setObjectName("start-lesson");
    lessonButton_->setText(tr("Lesson ›"));
    lessonButton_->setToolTip(tr("Be led through this lab, step by step"));
    lessonButton_->setProperty("kind", "roomy");
    addBesideMore(lessonButton_);

    connect(lessonButton_, &QToolButton::clicked, this,
            [this] { emit lessonAsked(workspace_.session.scene().lab); });
    connect(card, &LessonCard::drillsAsked, this, &LabPanel::drillsAsked);
    connect(&session, &Session::labChanged, this, &LabPanel::fill);
    connect(&workspace.lesson, &LessonPlayer::stepChanged, this, &LabPanel::fill);
    connect(&workspace.lesson, &LessonPlayer::phaseChanged, this, &LabPanel::showScene);
    connect(&workspace.lesson, &LessonPlayer::phaseChanged, this, [this] {
        const QList<QSlider*> sliders = findChildren<QSlider*>();
        const auto first = std::ranges::find_if(sliders, &QWidget::isVisible);
        if (workspace_.lesson.phase() == LessonPlayer::Phase::Working && first != sliders.end()) {
            (*first)->setFocus();
        }
    });
    connect(&session, &Session::sceneChanged, this, &LabPanel::showScene);
    connect(&session, &Session::frameChanged, this, &LabPanel::showScene);
    connect(&workspace.overlay, &Overlay::changed, this, &LabPanel::showScene);
    connect(&workspace.deck, &DeckPlayer::changed, this, &LabPanel::followSlide);
    connect(&workspace.deck, &DeckPlayer::sweepAsked, this, &LabPanel::play);
    connect(this, &ControlPanel::edited, this, &LabPanel::change);
    connect(this, &ControlPanel::resetAsked, &session,
            [&session](const QString& id) { session.change(session.lab().resetOf(id)); });
}

void LabPanel::addExtra(QWidget* lasting) {
    extras_->layout()->addWidget(lasting);
}

void LabPanel::setPresenting(bool presenting) {
    presenting_ = presenting;
    followSlide();
}

std::optional<QStringList> LabPanel::chosenControls() const {
    const Slide* slide = workspace_.deck.slideOnShow();
    if (!presenting_ || slide == nullptr || !slide->parts.controls) {
        return std::nullopt;
    }
    return slide->parts.sweep.isEmpty() ? *slide->parts.controls
                                        : *slide->parts.controls + QStringList(slide->parts.sweep);
}

bool LabPanel::hasAnythingToShow() const {
    const Slide* slide = workspace_.deck.slideOnShow();
    return (slide == nullptr || !slide->isText()) && chosenControls() != QStringList();
}

void LabPanel::followSlide() {
    chosenControls() == chosen_ ? showScene() : fill();
}

void LabPanel::change(const QString& id, const ui::Value& value) {
    Session& session = workspace_.session;
    if (id != labs::targetKey.id || !showsTable(session) || !session.scene()[labs::sharedSplitKey]) {
        session.change({{id, value}});
        return;
    }
    try {
        // As in the table's panel, which keeps the features.
        session.changeTable(withTarget(session.chosenTable(), std::get<QString>(value)));
    } catch (const UserError& error) {
        showScene();
        emit refused(error.message());
    }
}

void LabPanel::fill() {
    const LessonPlayer& lesson = workspace_.lesson;
    clear();
    setWide(lesson.isActive());
    chosen_ = chosenControls();
    const std::optional<QStringList> only = lesson.isActive() ? lesson.step().controls : chosen_;
    lessonButton_->setHidden(only.has_value());
    extras_->setHidden(chosen_.has_value());
    picker_->setLinksOffered(!lesson.isActive());
    for (const Setting& setting : workspace_.session.lab().settings) {
        if (setting.place != Setting::Place::DataList && (!only || only->contains(setting.parameter.id))) {
            addControl(setting.parameter, setting.place == Setting::Place::More && !only);
        }
    }
    orderTabStops();
    showScene();
}

void LabPanel::showScene() {
    const Session& session = workspace_.session;
    const LessonPlayer& lesson = workspace_.lesson;
    const bool mayChange = !lesson.isActive() || lesson.phase() >= LessonPlayer::Phase::Working;
    const labs::Scene& scene = session.scene();
    std::map<QString, ui::ControlHint> hints = hintsIn(session);
    if (scene.table) {
        offerOnlyUsableFeatures(*scene.table, hints);
    }
    QStringList notices = noticesToShow();
    bool showsData = !lesson.isActive() && !chosen_;
    for (const Setting& setting : session.lab().settings) {
        const QString& id = setting.parameter.id;
        showsData =
            showsData || (mayChange && lesson.isActive() && setting.place == Setting::Place::DataList &&
                          lesson.step().controls.contains(id));
        ui::ControlHint& hint = hints[id];
        if (chosen_ || workspace_.overlay.veil().answer) {
            hint.note.clear(); // Such as "5 leaves", which may be what is asked.
        }
        const bool hasNothingToOffer = choosesColumns(setting) && hint.columns.isEmpty();
        const ui::Veil& veil = workspace_.overlay.veil();
        const bool tells = veil.answer && !veil.keepsWorking && standsAtBest(session, id, hint);
        const bool applies =
            mayChange && hint.applies && !tells && session.lab().shows(setting, scene) && !hasNothingToOffer;
        setState(id, applies, hint.value.value_or(scene.at(id)), hint);
        if (applies && setting.place == Setting::Place::Main) {
            notices.removeAll(hint.note);
        }
    }
    picker_->setVisible(showsData && picker_->hasChoices());
    setNotices(notices);
}

QStringList LabPanel::noticesToShow() const {
    const Session& session = workspace_.session;
    if (workspace_.lesson.isActive() || (presenting_ && workspace_.deck.slideOnShow() != nullptr)) {
        return {};
    }
    QStringList notices =
        session.frameScene().lab == session.scene().lab ? session.frame().notices : QStringList();
    if (!presenting_) {
        // What became of a table matters more than the tips, which may then be out of sight.
        notices.insert(session.scene().table ? notices.size() : 0, session.lab().tips);
    }
    return notices;
}

} // namespace sentei::app
