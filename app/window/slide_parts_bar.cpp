#include "app/window/slide_parts_bar.h"

#include "app/scenes/slide_parts.h"
#include "app/workspace/workspace.h"
#include "widgets/model/printable.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace sentei::app {
namespace {

QStringList toggledIn(QStringList ids, const QString& id) {
    if (ids.removeAll(id) == 0) {
        ids << id;
    }
    return ids;
}

std::vector<ui::Parameter> controlsOnShow(const Session& session) {
    std::vector<ui::Parameter> parameters;
    for (const labs::Setting& setting : session.lab().settings) {
        if (setting.place != labs::Setting::Place::DataList &&
            session.lab().shows(setting, session.scene())) {
            parameters.push_back(setting.parameter);
        }
    }
    return parameters;
}

} // namespace

SlidePartsBar::SlidePartsBar(Workspace& workspace) : workspace_(workspace), formula_(new QComboBox) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    addMenu("slide-figures", tr("Figures ▾"), &SlidePartsBar::fillFigures);
    addMenu("slide-controls", tr("Controls ▾"), &SlidePartsBar::fillControls);
    addMenu("slide-sweep", tr("Sweep ▾"), &SlidePartsBar::fillSweeps);
    formula_->setObjectName("slide-formula");
    formula_->setAccessibleName(tr("Formula"));
    formula_->addItem(tr("No formula"), QString());
    for (const QString& name : formulaNames()) {
        formula_->addItem(name, name);
    }
    row->addWidget(formula_);

    connect(formula_, &QComboBox::activated, this, [this] {
        workspace_.deck.edit([this](Slide& slide) { slide.formula = formula_->currentData().toString(); });
    });
    connect(&workspace.deck, &DeckPlayer::changed, this, &SlidePartsBar::showSlide);
    connect(&workspace.session, &Session::frameChanged, this, &SlidePartsBar::showSlide);
}

void SlidePartsBar::addMenu(const char* name, const QString& text, void (SlidePartsBar::*fill)(QMenu&)) {
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    button->setObjectName(name);
    button->setText(text);
    button->setProperty("kind", "roomy");
    layout()->addWidget(button);
    menuButtons_ << button;
    connect(button, &QToolButton::clicked, this, [this, button, menu, fill] {
        menu->clear();
        (this->*fill)(*menu);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
}

void SlidePartsBar::addChoice(QMenu& menu, const QString& id, const QString& text, bool isOn,
                              const std::function<void(SlideParts&)>& change) {
    QAction* action = menu.addAction(ui::printable(text).replace(u'&', "&&"), this, [this, change] {
        workspace_.deck.edit([&change](Slide& slide) { change(slide.parts); });
    });
    action->setObjectName(id);
    action->setCheckable(true);
    action->setChecked(isOn);
}

const SlideParts& SlidePartsBar::parts() const {
    return workspace_.deck.slides().at(workspace_.deck.index()).parts;
}

void SlidePartsBar::fillFigures(QMenu& menu) {
    const QStringList& chosen = parts().figures;
    addChoice(menu, "all-figures", tr("All figures"), chosen.isEmpty(),
              [](SlideParts& edited) { edited.figures.clear(); });
    menu.addSeparator();
    for (const ui::Figure& figure : workspace_.session.frame().figures) {
        addChoice(menu, figure.id, figure.title, chosen.contains(figure.id),
                  [id = figure.id](SlideParts& edited) { edited.figures = toggledIn(edited.figures, id); });
    }
    menu.addSeparator();
    addChoice(menu, "one-by-one", tr("Reveal them one by one"), parts().isRevealed,
              [](SlideParts& edited) { edited.isRevealed = !edited.isRevealed; });
    addChoice(menu, "with-readouts", tr("Readouts and formulas"), parts().hasReadouts,
              [](SlideParts& edited) { edited.hasReadouts = !edited.hasReadouts; });
}

void SlidePartsBar::fillControls(QMenu& menu) {
    const QStringList chosen = parts().controls.value_or(QStringList());
    addChoice(menu, "all-controls", tr("All controls"), !parts().controls,
              [](SlideParts& edited) { edited.controls.reset(); });
    addChoice(menu, "no-controls", tr("No controls"), parts().controls && chosen.isEmpty(),
              [](SlideParts& edited) { edited.controls = QStringList(); });
    menu.addSeparator();
    for (const ui::Parameter& parameter : controlsOnShow(workspace_.session)) {
        addChoice(menu, parameter.id, parameter.label, chosen.contains(parameter.id),
                  [ids = toggledIn(chosen, parameter.id)](SlideParts& edited) { edited.controls = ids; });
    }
}

void SlidePartsBar::fillSweeps(QMenu& menu) {
    addChoice(menu, "no-sweep", tr("No sweep"), parts().sweep.isEmpty(),
              [](SlideParts& edited) { edited.sweep.clear(); });
    menu.addSeparator();
    for (const ui::Parameter& parameter : controlsOnShow(workspace_.session)) {
        if (canSweep(parameter)) {
            addChoice(menu, parameter.id, parameter.label, parts().sweep == parameter.id,
                      [id = parameter.id](SlideParts& edited) { edited.sweep = id; });
        }
    }
}

void SlidePartsBar::showSlide() {
    const DeckPlayer& deck = workspace_.deck;
    const Session& session = workspace_.session;
    const bool isText = !deck.slides().empty() && deck.slides()[deck.index()].isText();
    for (QWidget* button : menuButtons_) {
        button->setHidden(isText);
        // The menus list what is on show, which must be the slide's own view.
        button->setEnabled(deck.slideOnShow() != nullptr && session.frameScene().lab == session.scene().lab);
    }
    formula_->setVisible(isText);
    if (isText) {
        formula_->setCurrentIndex(std::max(0, formula_->findData(deck.slides()[deck.index()].formula)));
    }
}

} // namespace sentei::app
