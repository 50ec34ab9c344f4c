#include "app/window/lab_panel.h"

#include "app/window/data_picker.h"
#include "app/window/lesson_card.h"
#include "app/workspace/workspace.h"

#include <QSlider>
#include <QToolButton>

namespace sentei::app {

using labs::Setting;

LabPanel::LabPanel(Workspace& workspace)
    : workspace_(workspace), picker_(new DataPicker(workspace.session)), lessonButton_(new QToolButton) {
    Session& session = workspace.session;
    auto* card = new LessonCard(workspace.lesson);
    addAbove(card);
    addAbove(picker_);
    addBelow(card->foot());
    lessonButton_->setObjectName("start-lesson");
    lessonButton_->setText(tr("Lesson ›"));
    lessonButton_->setToolTip(tr("Be led through this lab, step by step"));
    lessonButton_->setProperty("kind", "roomy");
    addBesideMore(lessonButton_);

    connect(lessonButton_, &QToolButton::clicked, this,
            [this] { emit lessonAsked(workspace_.session.scene().lab); });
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
    connect(this, &ControlPanel::edited, &session,
            [&session](const QString& id, const ui::Value& value) { session.change({{id, value}}); });
    connect(this, &ControlPanel::resetAsked, &session,
            [&session](const QString& id) { session.change(session.lab().resetOf(id)); });
}

void LabPanel::fill() {
    const LessonPlayer& lesson = workspace_.lesson;
    clear();
    setWide(lesson.isActive());
    lessonButton_->setHidden(lesson.isActive());
    for (const Setting& setting : workspace_.session.lab().settings) {
        if (setting.place != Setting::Place::DataList &&
            (!lesson.isActive() || lesson.step().controls.contains(setting.parameter.id))) {
            addControl(setting.parameter, setting.place == Setting::Place::More && !lesson.isActive());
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
    const ui::Frame none;
    const ui::Frame& frame = session.frameScene().lab == scene.lab ? session.frame() : none;
    bool showsData = !lesson.isActive();
    for (const Setting& setting : session.lab().settings) {
        const QString& id = setting.parameter.id;
        showsData = showsData || (mayChange && setting.place == Setting::Place::DataList &&
                                  lesson.step().controls.contains(id));
        const ui::ControlHint hint = frame.controls.contains(id) ? frame.controls.at(id) : ui::ControlHint();
        // What the lab chose gives way at once to what the user has set since.
        const bool labChose = hint.value && session.frameScene().at(id) == scene.at(id);
        setState(id, mayChange && hint.applies && setting.appliesTo(scene),
                 labChose ? *hint.value : scene.at(id), hint);
    }
    picker_->setVisible(showsData && picker_->hasChoices());
    setNotices(lesson.isActive() ? QStringList() : QStringList(session.lab().tips) + frame.notices);
}

} // namespace sentei::app
