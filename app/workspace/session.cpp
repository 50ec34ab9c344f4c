#include "app/workspace/session.h"

#include "app/common/language.h"
#include "app/labs/catalogue.h"
#include "app/tables/painting.h"
#include "app/workspace/sheet.h"
#include "widgets/model/sketch.h"

#include <algorithm>
#include <utility>

namespace sentei::app {

using labs::Lab;
using labs::Scene;

namespace {

bool isNextStroke(const Scene& before, const Scene& after) {
    return before.table && before.table != after.table && haveOneOrigin(*before.table, *after.table);
}

} // namespace

Session::Session(Scene opening) : labs_(labs::allLabs()) {
    connect(&runner_, &Runner::framed, this, &Session::takeFrame);
    connect(&runner_, &Runner::failed, this, &Session::fallBack);
    connect(&runner_, &Runner::scripted, this, &Session::scripted);
    connect(&runner_, &Runner::busyChanged, this, &Session::busyChanged);
    show(std::move(opening));
}

const Lab& Session::labWithId(const QString& id) const {
    return *std::ranges::find(labs_, id, &Lab::id);
}

Scene Session::sceneAsLeft(const QString& lab) const {
    if (lab == scene_.lab) {
        return scene_;
    }
    const Lab& wanted = labWithId(lab);
    return present_.bringAlong(wanted, left_.contains(lab) ? left_.at(lab) : openingSceneOf(wanted));
}

std::vector<Scene> Session::scenes() const {
    std::vector<Scene> all;
    all.reserve(left_.size() + 1);
    for (const auto& [id, scene] : left_) {
        all.push_back(sceneAsLeft(id));
    }
    all.push_back(scene_);
    return all;
}

void Session::keepPresentTable() {
    const ChosenTable& present = present_.chosen();
    if (!present.dataset || present.dataset->isBundled) {
        return;
    }
    const auto kept = std::ranges::find_if(
        ownTables_, [&](const ChosenTable& own) { return haveOneOrigin(*own.dataset, *present.dataset); });
    ChosenTable& own = kept == ownTables_.end() ? ownTables_.emplace_back() : *kept;
    if (std::exchange(own, present).dataset != present.dataset) {
        emit tablesChanged();
    }
}

void Session::showWith(const PresentTable& present, const Scene& scene) {
    present_ = present;
    show(scene);
}

void Session::show(Scene scene) {
    retract_ = {};
    if (scene == scene_) {
        return;
    }
    const bool isAnotherLab = scene.lab != scene_.lab;
    if (!scene_.lab.isEmpty()) {
        left_[scene_.lab] = scene_;
    }
    left_.erase(scene.lab);
    scene_ = std::move(scene);
    runner_.request(lab(), scene_);
    present_.follow(lab(), scene_);
    if (isAnotherLab) {
        emit labChanged();
    }
    keepPresentTable();
    emit sceneChanged();
}

void Session::setScene(Scene scene) {
    const Scene before = sceneAsLeft(scene.lab);
    if (scene == scene_) {
        return;
    }
    const History::Action goBack = [this, before, present = present_] { showWith(present, before); };
    show(std::move(scene));
    if (before != scene_) {
        history_.record(
            goBack, [this, after = scene_, present = present_] { showWith(present, after); }, drag_);
        if (drag_ == 0) {
            retract_ = [this, goBack] {
                history_.forgetLast();
                goBack();
            };
        }
    }
}

void Session::visit(Scene scene) {
    const bool wasClean = history_.isClean();
    present_.takeAsExample(scene);
    setScene(std::move(scene));
    if (wasClean) {
        history_.setClean();
    }
}

void Session::change(const labs::Changes& changes) {
    setScene(lab().changed(scene_, changes));
}

void Session::setDragging(bool dragging) {
    drag_ = dragging ? history_.newRun() : 0;
}

void Session::openLab(const QString& id) {
    setScene(sceneAsLeft(id));
}

void Session::openTable(const ChosenTable& chosen) {
    const Lab& suitable = suits(lab(), chosen) ? lab() : labFor(chosen, labs_);
    setScene(sceneOnTable(suitable, sceneAsLeft(suitable.id), chosen));
}

void Session::changeTable(const ChosenTable& chosen) {
    setScene(sceneOnTable(lab(), scene_, chosen));
}

void Session::changeLanguage(const QString& code) {
    runner_.stopAndForget();
    setLanguage(code);
    labs_ = labs::allLabs();
    runner_.request(lab(), scene_);
}

void Session::requestScript(ScriptLanguage language) {
    if (isBareSheet(frame_)) {
        emit failed(frame_.sentence); // There is no fit to write down.
    } else if (frameScene_.lab == scene_.lab && lab().viewOf(frameScene_).script != nullptr) {
        runner_.requestScript(lab(), frameScene_, language);
    }
}

std::function<QString(const Dataset&, const std::stop_token&)> Session::predictor() {
    return [this, open = &lab(), scene = scene_](const Dataset& newRows, const std::stop_token& stop) {
        return runner_.awaitPredictions(*open, scene, newRows, stop);
    };
}

void Session::announce() {
    emit labChanged();
    emit sceneChanged();
    if (frameScene_.lab == scene_.lab) {
        emit frameChanged(isSettled() ? 1 : 0);
    }
}

void Session::takeFrame(const Scene& scene, const ui::Frame& frame, double done) {
    if (scene.lab != scene_.lab) {
        return;
    }
    if (frame.progress != ui::Frame::Progress::Sketch) {
        frame_ = frame;
    } else if (scene.lab == frameScene_.lab && ui::laySketchOver(frame_, frame.figures)) {
        // What the lab chose for a control gives way to what the user has set since.
        for (auto& [id, hint] : frame_.controls) {
            if (scene.at(id) != frameScene_.at(id)) {
                hint.value.reset();
            }
        }
    } else {
        return;
    }
    frameScene_ = scene;
    emit frameChanged(done);
}

void Session::fallBack(const Scene& scene, const QString& message) {
    if (scene != scene_) {
        return;
    }
    // A painting is not thrown away for being unfinished.
    const bool isSameLab = frameScene_.lab == scene_.lab;
    if (isPainting(scene_.table) &&
        (isBarelyBegun(*scene_.table) ||
         (isSameLab && (isBareSheet(frame_) || isNextStroke(frameScene_, scene_))))) {
        if (const auto sheet = bareSheet(isSameLab ? frame_ : ui::Frame(), *scene_.table, message)) {
            takeFrame(scene, *sheet, 1);
            return;
        }
    }
    if (!retract_ && !isSameLab && scene_.table && scene_.table == present_.chosen().dataset) {
        // The table came along to a lab that cannot show it, which stays open on its own example.
        show(sceneOnExample(lab(), scene_));
        emit failed(message);
        return;
    }
    if (const History::Action retract = retract_) {
        retract();
    } else if (!isSameLab || frameScene_ == scene_) {
        show(openingSceneOf(lab()));
    }
    if (!frameScene_.lab.isEmpty() && frameScene_ != scene) {
        show(frameScene_);
    }
    emit failed(message);
}

} // namespace sentei::app
