#include "widgets/frame/readout_strip.h"

#include "widgets/model/readout_text.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/type_size.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace sentei::ui {
namespace {

// In ems.
constexpr double stripHeight = 4.1;
constexpr double formulaHeight = 2.3;
constexpr double formulaType = 1.2;
constexpr double tileGap = 1.0;

} // namespace

ReadoutStrip::ReadoutStrip(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ReadoutStrip::setContents(const std::vector<Readout>& readouts, const std::vector<Formula>& formulas) {
    const std::vector<Readout> before = std::exchange(readouts_, {});
    std::ranges::copy_if(readouts, std::back_inserter(readouts_),
                         [](const Readout& readout) { return !readout.label.isEmpty(); });
    putShadedFirst();
    if (readouts_ == before && formulas == formulas_) {
        return;
    }
    if (!std::ranges::equal(formulas, formulas_, {}, &Formula::id, &Formula::id)) {
        widest_.clear();
    }
    formulas_ = formulas;
    QStringList spoken;
    for (const Readout& readout : readouts_) {
        spoken << readout.label + u' ' + readoutText(readout);
    }
    setAccessibleName(spoken.join(u"; "));
    if (hiddenCount() > 0) {
        widest_.clear(); // Showing them all matters more than holding still.
    }
    update();
}

void ReadoutStrip::setLit(const Link& link) {
    if (link.term != litTerm_) {
        litTerm_ = link.term;
        update();
    }
}

void ReadoutStrip::setShaded(const QString& id) {
    if (std::exchange(shaded_, id) != id) {
        putShadedFirst();
        update();
    }
}

void ReadoutStrip::putShadedFirst() {
    std::ranges::stable_partition(readouts_,
                                  [this](const Readout& readout) { return readout.id == shaded_; });
}

void ReadoutStrip::setOpacity(double opacity) {
    if (opacity != opacity_) {
        opacity_ = opacity;
        update();
    }
}

QSize ReadoutStrip::sizeHint() const {
    return {0, static_cast<int>(stripHeight * font().pixelSize())};
}

QFont ReadoutStrip::labelFont() const {
    return scaledFont(font(), 0.88);
}

QFont ReadoutStrip::valueFont() const {
    return scaledFont(font(), 1.3, QFont::DemiBold);
}

ReadoutStrip::Places ReadoutStrip::place() {
    const double em = std::max(1, font().pixelSize());
    const QFontMetricsF labels(labelFont());
    const QFontMetricsF values(valueFont());
    const auto steadyWidth = [&](const QString& key, double width) {
        double& widest = widest_[key];
        widest = std::max(widest, width / em);
        return em * widest;
    };

    const auto tileOf = [&](const Readout& readout) {
        return steadyWidth(readout.label, std::max(labels.horizontalAdvance(readout.label),
                                                   values.horizontalAdvance(readoutText(readout))));
    };
    // The formulas have their share, and more where the readouts leave it.
    double spare = width() - 1.5 * em * static_cast<double>(formulas_.size());
    for (const Readout& readout : readouts_) {
        spare -= tileOf(readout) + tileGap * em;
    }
    const double room = readouts_.empty() ? 0.95 * width() : std::max(0.62 * width(), spare);

    Places places;
    double right = width();
    for (auto index = std::ssize(formulas_) - 1; index >= 0; --index) {
        const Formula& formula = formulas_[index];
        QSizeF size = typeset(formula).size(formulaType * em);
        const double most = room / static_cast<double>(formulas_.size());
        size *= std::min({1.0, formulaHeight * em / size.height(), most / size.width()});
        const double column =
            std::min(most, steadyWidth(formula.id,
                                       std::max(size.width(), labels.horizontalAdvance(formula.values) + 1)));
        right -= column;
        places.formulas.insert(places.formulas.begin(),
                               QRectF({right, (0.4 + formulaHeight / 2) * em - size.height() / 2}, size));
        places.values.insert(places.values.begin(),
                             QRectF(right, (0.4 + formulaHeight) * em, column, 1.3 * em));
        right -= 1.5 * em;
    }
    double left = 0.3 * em;
    for (const Readout& readout : readouts_) {
        const double tile = tileOf(readout);
        if (left + tile > right + 0.5 * em) {
            break;
        }
        places.readouts.emplace_back(left, 0.85 * em, tile, 2.9 * em);
        left += tile + tileGap * em;
    }
    return places;
}

void ReadoutStrip::paintFormula(QPainter& painter, const Formula& formula, const QRectF& box,
                                const QRectF& valuesBox) {
    if (!litTerm_.isEmpty()) {
        for (const auto& [term, place] : typeset(formula).terms(box)) {
            if (term == litTerm_) {
                painter.fillRect(place.adjusted(-3, -2, 3, 2), theme().highlight);
            }
        }
    }
    typeset(formula).paint(painter, box);
    const QFont valuesFont = fontToFit(labelFont(), formula.values, valuesBox.width());
    painter.setFont(valuesFont);
    painter.setPen(theme().ink);
    painter.drawText(valuesBox, Qt::AlignVCenter | Qt::TextSingleLine,
                     QFontMetricsF(valuesFont).elidedText(formula.values, Qt::ElideRight, valuesBox.width()));
}

void ReadoutStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().paper);
    painter.fillRect(0, 0, width(), 1, theme().grid);
    painter.setOpacity(opacity_);
    const Places places = place();
    for (std::size_t index = 0; index < places.readouts.size(); ++index) {
        if (!shaded_.isEmpty() && readouts_[index].id == shaded_) {
            painter.fillRect(places.readouts[index].adjusted(-4, -3, 4, 2), theme().highlight);
        }
        painter.setFont(labelFont());
        painter.setPen(theme().quietInk);
        painter.drawText(places.readouts[index], Qt::AlignTop | Qt::TextDontClip, readouts_[index].label);
        painter.setFont(valueFont());
        painter.setPen(textColour({readouts_[index].role}));
        painter.drawText(places.readouts[index], Qt::AlignBottom | Qt::TextDontClip | Qt::TextSingleLine,
                         readoutText(readouts_[index]));
    }
    for (std::size_t index = 0; index < formulas_.size(); ++index) {
        paintFormula(painter, formulas_[index], places.formulas[index], places.values[index]);
    }
}

bool ReadoutStrip::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::vector<QRectF> tiles = place().readouts;
        const auto tile =
            std::ranges::find_if(tiles, [&](const QRectF& box) { return box.contains(help->pos()); });
        QToolTip::showText(
            help->globalPos(),
            plainToolTip(tile == tiles.end() ? QString() : readouts_[tile - tiles.begin()].note), this);
        return true;
    }
    return QWidget::event(event);
}

void ReadoutStrip::mouseMoveEvent(QMouseEvent* event) {
    const Places places = place();
    Link link;
    for (std::size_t index = 0; index < formulas_.size(); ++index) {
        for (const auto& [term, box] : typeset(formulas_[index]).terms(places.formulas[index])) {
            link.term = box.contains(event->position()) ? term : link.term;
        }
    }
    emit hovered(link);
}

void ReadoutStrip::leaveEvent(QEvent* /*event*/) {
    emit hovered({});
}

} // namespace sentei::ui
