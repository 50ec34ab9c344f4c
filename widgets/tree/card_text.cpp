#include "widgets/tree/card_text.h"

#include "widgets/model/number_text.h"
#include "widgets/model/printable.h"

#include <algorithm>

namespace sentei::ui {

bool CardWording::showsCounts(const TreeCard& card) {
    return !card.facts.empty() && !card.classCounts.empty() &&
           std::ssize(card.classCounts) <= mostClassesCounted;
}

CardText CardWording::textOf(const TreeCard& card, int foldedLeaves) {
    CardText text{.subject = card.isSplit() ? card.subject : card.outcomeText(),
                  .condition = card.isSplit() ? card.condition : QString(),
                  .facts = card.factTexts(),
                  .isLeaf = !card.isSplit(),
                  .isFolded = foldedLeaves > 0,
                  .hasShares = !card.classCounts.empty() && card.rows > 0,
                  .hasPicture = !card.picture.isEmpty()};
    if (text.isFolded) {
        text.facts = {tr("▸ %1 leaves").arg(foldedLeaves)};
    } else if (showsCounts(card)) {
        for (const int count : card.classCounts) {
            text.counts << QString::number(count);
        }
        text.facts.removeFirst();
    }
    return text;
}

QString CardWording::answer(bool yes) {
    return yes ? tr("yes") : tr("no");
}

QString CardWording::wholeRule(const TreeDiagram& diagram, const QString& path) {
    if (diagram.cards.empty() || path.isEmpty()) {
        return {};
    }
    const TreeCard* card = &diagram.cards.front();
    QStringList clauses;
    for (const QChar turn : path == u"root" ? QString() : path) {
        if (!card->isSplit()) {
            return {};
        }
        const QString rule = card->ruleText().trimmed();
        const QString denial = card->otherwise.isEmpty() ? tr("not (%1)").arg(rule) : card->otherwise;
        clauses << printable(turn == u'L' ? rule : denial);
        card = &diagram.cards[turn == u'L' ? card->left : card->right];
    }
    const QString rows = clauses.isEmpty() ? tr("All rows") : clauses.join(tr(" and "));
    return card->isSplit() ? rows : rows + QStringLiteral(" → ") + card->outcomeText();
}

QString CardWording::tip(const TreeDiagram& diagram, const TreeCard& card) {
    constexpr qsizetype mostListed = 12;
    QStringList lines{wholeRule(diagram, card.path)};
    if (card.isSplit()) {
        lines << tr("It asks: %1").arg(card.ruleText());
        if (card.rows > 0) {
            lines << tr("As a leaf it would predict %1").arg(card.outcomeText());
        }
    }
    lines << card.factTexts();
    QStringList counts;
    for (int index = 0; index < std::min(diagram.classNames.size(), qsizetype{std::ssize(card.classCounts)});
         ++index) {
        if (card.classCounts[index] > 0 || showsCounts(card)) {
            counts << QStringLiteral("%1: %2").arg(printable(diagram.classNames[index]),
                                                   numberText(card.classCounts[index]));
        }
    }
    lines << (counts.size() > mostListed ? counts.first(mostListed) << QStringLiteral("…") : counts)
          << card.badge;
    return lines.join(u'\n').trimmed();
}

} // namespace sentei::ui
