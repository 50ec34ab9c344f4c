#include "app/drills/page/mock_screen.h"

#include "app/drills/page/parts.h"
#include "app/drills/page/score_plot.h"
#include "app/drills/study/study.h"
#include "app/labs/catalogue.h"
#include "widgets/controls/control.h"

#include <QCheckBox>
#include <QComboBox>

#include <algorithm>

namespace sentei::app {
namespace {

using labs::Section;

QStringList topicsOfSections(std::initializer_list<Section> sections) {
    QStringList ids;
    for (const labs::Lab& lab : labs::allLabs()) {
        if (std::ranges::count(sections, lab.section) > 0) {
            ids << lab.id;
        }
    }
    return ids;
}

} // namespace

MockScreen::MockScreen(study::Study& study, int em)
    : study_(study), presets_(new QComboBox), length_(new QComboBox), difficulty_(new QComboBox),
      mix_(ui::plainLabel({}, "note")), contents_(ui::plainLabel({}, "task")) {
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(em * 3 / 4);
    whole->addWidget(oneLineLabel(tr("Mock exam"), "display"));
    auto* sides = new QHBoxLayout;
    sides->setSpacing(em);
    whole->addLayout(sides, 1);
    QBoxLayout* column = addDrillSheet(addScrollingColumn(sides, 3, em), em);
    addChoices(column, study.mockPlan());
    column->addWidget(mix_);
    addTopics(column, study.mockPlan());
    contents_->setObjectName("contents");
    column->addWidget(contents_);
    addScores(addScrollingColumn(sides, 2, em), em);
    addFooter(whole);
    drawPaper();
}

void MockScreen::addChoices(QBoxLayout* column, const study::MockPlan& plan) {
    presets_->addItem(tr("All topics"), drills::topicIds());
    presets_->addItem(tr("Regression and regularisation"),
                      topicsOfSections({Section::Regression, Section::Penalties}));
    presets_->addItem(tr("Regression"), topicsOfSections({Section::Regression}));
    presets_->addItem(tr("Regularisation"), topicsOfSections({Section::Penalties}));
    presets_->addItem(tr("Trees and ensembles"), topicsOfSections({Section::Trees}));
    presets_->addItem(tr("My own choice"), QStringList());
    for (const int marks : {10, 20, 30, 60}) {
        length_->addItem(
            tr("%1 marks, %2 minutes").arg(marks).arg(study::MockPlan{.marks = marks}.duration().count()),
            marks);
    }
    length_->setCurrentIndex(std::max(0, length_->findData(plan.marks)));
    for (const auto difficulty :
         {study::Difficulty::Basic, study::Difficulty::Standard, study::Difficulty::Hard}) {
        difficulty_->addItem(difficultyName(difficulty));
    }
    difficulty_->setCurrentIndex(static_cast<int>(plan.difficulty));

    auto* grid = new QGridLayout;
    column->addLayout(grid);
    int place = 0;
    for (const auto& [box, name, label] : {std::tuple{presets_, "preset", tr("Topics")},
                                           {length_, "length", tr("Length")},
                                           {difficulty_, "difficulty", tr("Difficulty")}}) {
        box->setObjectName(name);
        box->setAccessibleName(label);
        grid->addWidget(oneLineLabel(label, "heading"), 0, place);
        grid->addWidget(box, 1, place++);
    }
    connect(presets_, &QComboBox::activated, this, &MockScreen::takePreset);
    connect(length_, &QComboBox::currentIndexChanged, this, &MockScreen::drawPaper);
    connect(difficulty_, &QComboBox::currentIndexChanged, this, &MockScreen::drawPaper);
}

void MockScreen::addTopics(QBoxLayout* column, const study::MockPlan& plan) {
    const std::vector<labs::Lab> course = labs::allLabs();
    const int rows = static_cast<int>(course.size() + 1) / 2;
    auto* grid = new QGridLayout;
    column->addLayout(grid, 1);
    for (const labs::Lab& lab : course) {
        auto* box = new QCheckBox(QString(lab.title).replace(u'&', "&&"));
        box->setObjectName(lab.id);
        box->setChecked(plan.topics.isEmpty() || plan.topics.contains(lab.id));
        const auto [across, down] = std::div(static_cast<int>(topics_.size()), rows);
        grid->addWidget(box, down, across);
        topics_ << box;
        connect(box, &QCheckBox::clicked, this, &MockScreen::drawPaper);
    }
}

void MockScreen::addScores(QBoxLayout* column, int em) const {
    const std::vector<study::MockScore> scores = study_.progress().mocks;
    if (scores.empty()) {
        column->addWidget(oneLineLabel(tr("Your scores will be plotted here."), "note"), 1, Qt::AlignCenter);
        return;
    }
    constexpr qsizetype mostListed = 8;
    column->addWidget(scorePlot(scores, em));
    QStringList lines;
    for (const study::MockScore& score : scores) {
        lines.prepend(tr("%1: %2 of %3 marks")
                          .arg(score.time.toLocalTime().toString(u"yyyy-MM-dd hh:mm"))
                          .arg(score.earned)
                          .arg(score.outOf));
    }
    QLabel* latest = ui::plainLabel(lines.mid(0, mostListed).join(u'\n'), "note");
    latest->setObjectName("latest");
    column->addWidget(latest);
    column->addStretch();
}

void MockScreen::addFooter(QBoxLayout* column) {
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    QAbstractButton* back = addDrillButton(row, "way-out", tr("‹ Back (Esc)"));
    setDrillKeys(back, escapeKey);
    connect(back, &QAbstractButton::clicked, &study_, &study::Study::leave);
    row->addStretch();
    start_ = addDrillButton(row, "start", tr("Start the clock (Enter)"), "main");
    setDrillKeys(start_, enterKey);
    connect(start_, &QAbstractButton::clicked, this,
            [this] { study_.start(study::Run::Mode::Mock, paper_); });
    setFocusProxy(presets_);
}

void MockScreen::takePreset(int index) {
    const QStringList ids = presets_->itemData(index).toStringList();
    for (QCheckBox* box : std::as_const(topics_)) {
        box->setChecked(ids.contains(box->objectName()));
    }
    drawPaper();
}

void MockScreen::drawPaper() {
    study::MockPlan plan{.marks = length_->currentData().toInt(),
                         .difficulty = static_cast<study::Difficulty>(difficulty_->currentIndex())};
    for (const QCheckBox* box : std::as_const(topics_)) {
        if (box->isChecked()) {
            plan.topics << box->objectName();
        }
    }
    const int preset = presets_->findData(plan.topics);
    presets_->setCurrentIndex(preset < 0 ? presets_->count() - 1 : preset);
    mix_->setText(QStringList{
        tr("Basic: single questions with four choices."),
        tr("Standard: choices and numbers to type, with problems in parts for about a third of the marks."),
        tr("Hard: problems in parts for about two thirds of the marks, and numbers to type before any choices.")}
                      .at(difficulty_->currentIndex()));
    study_.setMockPlan(plan);
    paper_ = plan.topics.isEmpty() ? std::vector<study::Item>() : study::mockItems(plan);
    const auto problems = std::ranges::count_if(paper_, &study::Item::isProblem);
    contents_->setText(paper_.empty() ? tr("Tick at least one topic.")
                                      : tr("Single questions on this paper: %1. Problems in parts: %2.")
                                            .arg(std::ssize(paper_) - problems)
                                            .arg(problems));
    start_->setEnabled(!paper_.empty());
}

} // namespace sentei::app
