#include "app/drills/toolkit.h"

#include "core/compare/comparison.h"
#include "widgets/model/number_text.h"
#include "widgets/model/working_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace sentei::drills {

// lupdate takes a qualified return type for the class of the function.
using ui::Figure;

namespace {

constexpr int contrastRows = 16;

/// Without the computer's rounding error, which would tip a half either way and leave 0 as 10⁻¹⁷.
double asByHand(double number) {
    return std::abs(number) < 1e-12 ? 0 : number * (1 + 1e-12);
}

} // namespace

double total(const Numbers& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), 0.0);
}

int between(Random& random, int least, int most) {
    return least + random.below(most - least + 1);
}

int drawSign(Random& random) {
    return oneOf(random, {-1, 1});
}

double drawTenths(Random& random, int least, int most) {
    return between(random, least, most) / 10.0;
}

int drawSeed(Random& random) {
    return between(random, 1, 9999);
}

Givens<std::array<double, 2>> drawOpposites(Random& random) {
    const int sign = drawSign(random);
    return std::array{sign * drawTenths(random, 2, 19), -sign * drawTenths(random, 2, 19)};
}

GeneratorOptions drawCurveOptions(Random& random, int rows) {
    return {rows, drawTenths(random, 2, 4), static_cast<std::uint64_t>(drawSeed(random))};
}

QString shown(double number, int digits) {
    return ui::numberText(asByHand(number), digits);
}

QString shown(std::span<const double> numbers, const QString& separator, int digits) {
    QStringList texts;
    for (const double number : numbers) {
        texts << shown(number, digits);
    }
    return texts.join(separator);
}

int digitsFor(const Numbers& operands, const std::function<double(const Numbers&)>& work, int resultDigits) {
    const QString result = shown(work(operands), resultDigits);
    Numbers byHand(operands.size());
    std::ranges::transform(operands, byHand.begin(), asByHand);
    return ui::digitsThatSuffice(
        byHand, [&](const Numbers& printed) { return shown(work(printed), resultDigits) == result; },
        resultDigits);
}

QString filledWith(QString sentence, const QStringList& texts) {
    static const QRegularExpression negativeOperand(QStringLiteral("(?<=[−+×/·] |[−+×/·√])(−[0-9.]*[0-9])"));
    // Not `arg`, which would read "%1²" as placeholder 12.
    for (int place = 0; const QString& text : texts) {
        const QString placeholder = u'%' + QString::number(++place);
        if (text.startsWith(u'−')) { // −3² would be −9.
            sentence.replace(QRegularExpression(placeholder + "(?=[²³⁴^])"), u'(' + placeholder + u')');
        }
        sentence.replace(placeholder, text);
    }
    return sentence.replace(negativeOperand, QStringLiteral("(\\1)"));
}

Table pointsTable(Numbers x, Numbers y) {
    return {{{"x", std::move(x)}, {"y", std::move(y)}}};
}

Sample numberedRows(const Numbers& targets) {
    Column x{"x", targets};
    std::iota(x.values.begin(), x.values.end(), 1);
    return {{{x}}, {"y", targets}};
}

Sample groupedClasses(const std::vector<Numbers>& groups) {
    Column x{"x"};
    Column classes{"y"};
    for (std::size_t level = 0; level < groups.front().size(); ++level) {
        classes.levels.emplace_back(1, static_cast<char>('A' + level));
        for (std::size_t group = 0; group < groups.size(); ++group) {
            const auto rows = static_cast<std::size_t>(groups[group][level]);
            x.values.insert(x.values.end(), rows, static_cast<double>(group + 1));
            classes.values.insert(classes.values.end(), rows, static_cast<double>(level));
        }
    }
    return {{{x}}, classes};
}

std::vector<FoldScore> equalFolds(const Numbers& errors) {
    std::vector<FoldScore> scores(errors.size());
    std::ranges::transform(errors, scores.begin(),
                           [](double error) { return FoldScore{.rows = 1, .error = error}; });
    return scores;
}

Numbers contrast(int index, double size) {
    Numbers values(contrastRows);
    for (unsigned row = 0; row < values.size(); ++row) {
        values[row] = std::popcount(row & static_cast<unsigned>(index)) % 2 == 0 ? size : -size;
    }
    return values;
}

Numbers correlatedContrast(double rho) {
    Numbers values = contrast(1, rho);
    std::ranges::transform(values, contrast(2, std::sqrt(1 - rho * rho)), values.begin(), std::plus());
    return values;
}

Sample exactSample(const std::vector<Numbers>& columns, const Numbers& weights, double intercept,
                   double noise) {
    const auto freedom = static_cast<double>(contrastRows - 1 - columns.size());
    Sample sample{.target = {"y", contrast(contrastRows - 1, noise * std::sqrt(freedom / contrastRows))}};
    Numbers& y = sample.target.values;
    std::ranges::transform(y, y.begin(), [intercept](double residual) { return intercept + residual; });
    for (std::size_t column = 0; column < columns.size(); ++column) {
        sample.features.columns.push_back({"x" + std::to_string(column + 1), columns[column]});
        std::ranges::transform(y, columns[column], y.begin(),
                               [&](double sum, double x) { return sum + weights[column] * x; });
    }
    return sample;
}

Figure gridFigure(const QString& title, const std::vector<QStringList>& rows) {
    ui::Grid grid;
    for (const QStringList& texts : rows) {
        std::ranges::transform(texts, std::back_inserter(grid.rows.emplace_back().cells),
                               [](const QString& text) { return ui::Cell{text}; });
    }
    grid.rows.front().kind = ui::GridRow::Kind::Header;
    return {"table", title, grid};
}

Figure rowsFigure(const std::vector<Column>& columns) {
    ui::Grid grid;
    for (const Column& column : columns) {
        ui::GridRow line{{{QString::fromStdString(column.name), {ui::Role::Fit, ui::Emphasis::Strong}}}};
        for (const double value : column.values) {
            line.cells.push_back({column.isCategory()
                                      ? QString::fromStdString(column.levels[static_cast<std::size_t>(value)])
                                      : shown(value)});
        }
        grid.rows.push_back(line);
    }
    return {"rows", tr("The training data"), grid};
}

Option pictured(const ui::Plot& plot, const QString& mistake) {
    return {.mistake = mistake, .figure = ui::Figure{.content = plot}};
}

ShowMe onSample(const Sample& sample, std::map<QString, ui::Value> values, const QString& readout) {
    values["holdout"] = 0.0;
    return {std::move(values), app::joinedTable(sample), readout};
}

ShowMe onCurve(const GeneratorOptions& options, int degree, std::map<QString, ui::Value> values,
               const QString& readout) {
    values.insert({{"points", static_cast<double>(options.rows)},
                   {"noise", options.noise},
                   {"seed", static_cast<double>(options.seed)},
                   {"degree", static_cast<double>(degree)}});
    return {.values = std::move(values), .readout = readout};
}

Question withoutHarmlessSlips(Question question) {
    std::erase_if(question.slips, [&](const Slip& slip) { return !question.tellsApart(slip); });
    return question.slips.empty() ? Question() : question;
}

} // namespace sentei::drills
