#include "widgets/controls/case_control.h"

#include "widgets/model/case_entries.h"
#include "widgets/model/number_text.h"
#include "widgets/model/printable.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>
#include <QWheelEvent>

#include <algorithm>

namespace sentei::ui {
namespace {

/// A typical value that would be cut off in its field is rounded instead.
QString shortEnough(const QString& value) {
    constexpr int mostCharacters = 9;
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    return isNumber && value.size() > mostCharacters ? numberText(number, 4) : value;
}

constexpr int caseLinesInView = 7;
/// Thousands of widgets would take seconds to make. The finder reaches the rest.
constexpr int mostCaseLines = 250;

/// Leaves the wheel to the form, which would otherwise change a level while it scrolls.
class LevelMenu : public QComboBox {
public:
    LevelMenu() {
        setFocusPolicy(Qt::StrongFocus);
        setMaxVisibleItems(20);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

bool haveSameColumns(const std::vector<CaseField>& some, const std::vector<CaseField>& others) {
    return std::ranges::equal(some, others, [](const CaseField& one, const CaseField& other) {
        return one.name == other.name && one.levels == other.levels;
    });
}

} // namespace

CaseControl::CaseControl(const Parameter& declared)
    : Control(declared), reset_(new QToolButton), finder_(new QLineEdit), scroller_(new QScrollArea) {
    reset_->setObjectName("reset");
    reset_->setText("↺");
    reset_->setToolTip(tr("Go back to the typical values"));
    reset_->setAccessibleName(reset_->toolTip());
    reset_->setProperty("kind", "flat");
    addLabelledRow()->addWidget(reset_);
    connect(reset_, &QToolButton::clicked, this, &Control::resetAsked);

    addRow(finder_);
    finder_->setObjectName("find");
    finder_->setClearButtonEnabled(true);
    finder_->hide();
    connect(finder_, &QLineEdit::textChanged, this, &CaseControl::makeLines);

    addRow(scroller_);
    scroller_->setWidgetResizable(true);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    makeLines();
}

QWidget* CaseControl::makeEditor(int field) {
    if (fields_[field].levels.isEmpty()) {
        auto* text = new QLineEdit;
        text->setAlignment(Qt::AlignRight);
        connect(text, &QLineEdit::editingFinished, this,
                [this, field, text] { commitTypedText(field, text); });
        return text;
    }
    auto* menu = new LevelMenu;
    for (const QString& level : fields_[field].levels) {
        menu->addItem(printable(level));
    }
    connect(menu, &QComboBox::activated, this,
            [this, field](int level) { askFor(field, fields_[field].levels[level]); });
    return menu;
}

void CaseControl::makeLines() {
    for (const Line& line : lines_) {
        line.editor->disconnect(this);
    }
    lines_.clear();
    if (QWidget* old = scroller_->takeWidget()) {
        old->deleteLater(); // One of its signals may be what led here.
    }
    auto* form = new QWidget;
    form->setObjectName("panel");
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins(0, 0, 2, 0);
    grid->setSpacing(2);
    for (int field = 0; field < std::ssize(fields_) && std::ssize(lines_) < mostCaseLines; ++field) {
        const QString& name = fields_[field].name;
        if (name.contains(finder_->text().trimmed(), Qt::CaseInsensitive)) {
            lines_.push_back({field, plainLabel({}), makeEditor(field)});
            lines_.back().name->setWordWrap(false);
            lines_.back().name->setToolTip(plainToolTip(name));
            lines_.back().editor->setAccessibleName(name);
        }
    }
    for (int row = 0; row < std::ssize(lines_); ++row) {
        for (QWidget* part : std::initializer_list<QWidget*>{lines_[row].name, lines_[row].editor}) {
            part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        }
        grid->addWidget(lines_[row].name, row, 0);
        grid->addWidget(lines_[row].editor, row, 1);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(static_cast<int>(lines_.size()), 1);
    scroller_->setWidget(form);
    QWidget* previous = finder_;
    for (const Line& line : lines_) {
        setTabOrder(previous, line.editor);
        previous = line.editor;
    }
    showLines();
    fitToFont();
}

void CaseControl::showLines() {
    for (const Line& line : lines_) {
        const CaseField& field = fields_[line.field];
        const QString& given = given_[line.field];
        if (auto* menu = qobject_cast<QComboBox*>(line.editor)) {
            menu->setCurrentIndex(
                static_cast<int>(field.levels.indexOf(given.isEmpty() ? field.value : given)));
        } else if (auto* text = qobject_cast<QLineEdit*>(line.editor); !text->isModified()) {
            text->setPlaceholderText(shortEnough(field.value));
            if (text->text() != given) {
                text->setText(given);
            }
        }
    }
}

void CaseControl::fitToFont() {
    const int em = std::max(font().pixelSize(), 1);
    const int lineHeight = 7 * em / 4;
    for (const Line& line : lines_) {
        line.editor->setFixedHeight(lineHeight);
        line.name->setText(
            fontMetrics().elidedText(printable(fields_[line.field].name), Qt::ElideMiddle, 7 * em));
    }
    // It holds still while the finder narrows the list.
    const int inView = std::min(static_cast<int>(fields_.size()), caseLinesInView);
    scroller_->setFixedHeight(inView * (lineHeight + 2) + 2);
}

void CaseControl::commitTypedText(int field, QLineEdit* editor) {
    if (!editor->isModified()) {
        return;
    }
    const QString typed = editor->text().trimmed();
    editor->setText(typed); // From here on, Undo is the window's and not the field's.
    // A field that shows no number holds a date, which only the lab can read.
    if (typed.isEmpty() || readCaseNumber(typed) || !readCaseNumber(fields_[field].value)) {
        askFor(field, typed);
    } else {
        emit refused(tr("%1 cannot be “%2”: it takes a number.").arg(fields_[field].name, typed));
    }
    showLines();
}

void CaseControl::askFor(int field, const QString& value) {
    QStringList values = given_;
    values[field] = value;
    emit edited(caseEntries(fields_, values));
}

void CaseControl::showValue(const Value& value, const ControlHint& hint) {
    const bool isSameForm = haveSameColumns(fields_, hint.fields);
    fields_ = hint.fields;
    given_ = givenValues(std::get<QStringList>(value), fields_);
    if (isSameForm) {
        showLines();
        return;
    }
    const QSignalBlocker blocker(finder_);
    finder_->clear();
    finder_->setPlaceholderText(tr("Find among %1 columns").arg(fields_.size()));
    finder_->setVisible(std::ssize(fields_) > caseLinesInView);
    makeLines();
}

void CaseControl::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        fitToFont();
    }
    Control::changeEvent(event);
}

void CaseControl::hideEvent(QHideEvent* /*event*/) {
    // Or the loss of the focus would commit the text, to whatever scene has taken this one's place.
    for (const Line& line : lines_) {
        if (auto* text = qobject_cast<QLineEdit*>(line.editor)) {
            text->setModified(false);
        }
    }
    showLines();
}

} // namespace sentei::ui
