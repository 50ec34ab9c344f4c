#include "app/export/figure_text.h"

#include "app/common/csv_cells.h"
#include "app/common/translation.h"
#include "widgets/model/marks.h"
#include "widgets/model/overloaded.h"
#include "widgets/model/printable.h"

#include <QRegularExpression>

namespace sentei::app {
namespace {

QString questionOf(const ui::TreeCard& card) {
    return ui::printable(card.ruleText()).trimmed();
}

/// The cards that are not ghosts, each before its yes side and then its no side, with the answers that lead
/// to it.
void visitCards(const ui::TreeDiagram& tree, const std::function<void(int, const QStringList&)>& visit,
                int index = 0, const QStringList& answers = {}) {
    if (tree.cards.empty()) {
        return;
    }
    visit(index, answers);
    if (const ui::TreeCard& card = tree.cards[index]; card.isSplit()) {
        visitCards(tree, visit, card.left, answers + QStringList(questionOf(card)));
        visitCards(tree, visit, card.right, answers + QStringList(App::tr("not (%1)").arg(questionOf(card))));
    }
}

/// A number as the screen writes it goes back to one that a spreadsheet reads.
QString csvCell(const QString& shown) {
    static const QRegularExpression number(
        QStringLiteral("^(−?)([0-9][0-9,]*(?:\\.[0-9]+)?){0,1}?(?:×?10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))?(%?)$"));
    const QRegularExpressionMatch match = number.match(shown);
    if (!match.hasCaptured(2) && !match.hasCaptured(3)) {
        return csvText(shown);
    }
    const QString digits = match.hasCaptured(2) ? match.captured(2).remove(u',') : QStringLiteral("1");
    QString exponent =
        match.hasCaptured(3) ? u'e' + match.captured(3).normalized(QString::NormalizationForm_KC) : QString();
    return (match.capturedLength(1) > 0 ? "-" : "") + digits + exponent.replace(u'−', u'-') +
           match.captured(4);
}

struct CsvWriter {
    QList<QStringList> operator()(const ui::Plot& plot) const {
        QList<QStringList> rows{{csvText(App::tr("series")), csvText(plot.x.title), csvText(plot.y.title),
                                 csvText(App::tr("mark"))}};
        const auto cell = [](const ui::Axis& axis, double value) {
            const auto named = std::ranges::find(axis.ticks, value, &ui::Tick::at);
            return named == axis.ticks.end() ? csvNumber(value) : csvCell(named->text);
        };
        int count = 0;
        const auto add = [&](const QString& mark, const QString& name, const std::vector<ui::Xy>& points) {
            const QString series = name.isEmpty() ? mark + u' ' + QString::number(++count) : name;
            for (const ui::Xy point : points) {
                rows.append({csvText(series), cell(plot.x, point.x), cell(plot.y, point.y), csvText(mark)});
            }
        };
        // Guides and labels only annotate.
        const auto [regions, guides, segments, curves, dots, labels, marginLabels] = ui::marksOf(plot);
        for (const ui::Dots& group : dots) {
            add(App::tr("point"), group.name, group.points);
        }
        for (const ui::Curve& curve : curves) {
            add(App::tr("curve"), curve.name.isEmpty() ? curve.tip : curve.name, curve.points);
        }
        for (const ui::Segments& group : segments) {
            for (const auto& [from, to] : group.lines) {
                add(App::tr("line"), {}, {from, to});
            }
        }
        for (const ui::Region& region : regions) {
            add(App::tr("region"), region.tip, region.outline);
        }
        return rows;
    }

    QList<QStringList> operator()(const ui::TreeDiagram& tree) const {
        QList<QStringList> rows{
            {csvText(App::tr("node")), csvText(App::tr("split")), csvText(App::tr("prediction"))}};
        visitCards(tree, [&](int index, const QStringList&) {
            const ui::TreeCard& card = tree.cards[index];
            rows.append({csvText(card.path), csvText(card.isSplit() ? questionOf(card) : QString()),
                         std::visit(ui::Overloaded{[](const QString& words) { return csvCell(words); },
                                                   [](double number) { return csvNumber(number); }},
                                    card.outcome)});
            for (const ui::CardFact& fact : card.facts) {
                rows.back() << csvNumber(fact.value);
                if (index == 0) {
                    rows.front() << csvText(fact.name);
                }
            }
        });
        return rows;
    }

    QList<QStringList> operator()(const ui::Grid& grid) const {
        QList<QStringList> rows;
        for (const ui::GridRow& row : grid.rows) {
            std::ranges::transform(row.cells, std::back_inserter(rows.emplace_back()), csvCell,
                                   &ui::Cell::text);
        }
        return rows;
    }
};

/// Graphviz reads both backslashes and entities in a label.
QString dotString(const QStringList& lines) {
    return u'"' +
           lines.join(u'\n')
               .replace(u'\\', "\\\\")
               .replace(u'&', "&amp;")
               .replace(u'"', "\\\"")
               .replace(u'\n', "\\n") +
           u'"';
}

} // namespace

QByteArray toCsv(const ui::Figure& figure, const QString& source) {
    QList<QStringList> rows = std::visit(CsvWriter(), figure.content);
    if (!source.isEmpty()) {
        rows.resize(std::max<qsizetype>(rows.size(), 2));
        const qsizetype width = std::ranges::max(rows, {}, &QStringList::size).size() + 1;
        for (QStringList& row : rows) {
            row.resize(width);
        }
        rows[0].back() = csvText(App::tr("source"));
        rows[1].back() = csvText(ui::printable(source));
    }
    QString text;
    for (const QStringList& row : rows) {
        text += row.join(u',') + "\r\n";
    }
    return csvFileBytes(text);
}

QByteArray toRules(const ui::TreeDiagram& tree, const QString& source) {
    QString text = source.isEmpty() ? QString() : "# " + ui::printable(source) + u'\n';
    visitCards(tree, [&](int index, const QStringList& answers) {
        if (const ui::TreeCard& card = tree.cards[index]; !card.isSplit()) {
            const QString facts = card.factTexts().join(u", ");
            text +=
                (answers.isEmpty() ? App::tr("Always %1 (%2)").arg(card.outcomeText(), facts)
                                   : App::tr("If %1, then %2 (%3)")
                                         .arg(answers.join(App::tr(" and ")), card.outcomeText(), facts)) +
                u'\n';
        }
    });
    return text.toUtf8();
}

QByteArray toDot(const ui::TreeDiagram& tree, const QString& source) {
    QString text = "digraph tree {\n  ordering=out;\n  node [shape=box, style=rounded];\n";
    if (!source.isEmpty()) {
        text += "  label=" + dotString({ui::printable(source)}) + ";\n";
    }
    visitCards(tree, [&](int index, const QStringList&) {
        const ui::TreeCard& card = tree.cards[index];
        const QString node = QString::number(index);
        text += "  " + node + " [label=" +
                dotString(QStringList(card.isSplit() ? questionOf(card) : card.outcomeText()) +
                          card.factTexts()) +
                "];\n";
        if (card.isSplit()) {
            for (const auto& [child, answer] :
                 {std::pair{card.left, App::tr("yes")}, {card.right, App::tr("no")}}) {
                text +=
                    "  " + node + " -> " + QString::number(child) + " [label=" + dotString({answer}) + "];\n";
            }
        }
    });
    return (text + "}\n").toUtf8();
}

} // namespace sentei::app
