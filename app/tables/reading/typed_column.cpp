#include "app/tables/reading/typed_column.h"

#include "app/tables/dates.h"
#include "app/tables/levels.h"
#include "app/tables/reading/date_serials.h"
#include "app/tables/reading/number_reading.h"

#include <QCoreApplication>
#include <QHash>

#include <algorithm>
#include <map>
#include <unordered_map>

namespace sentei::app {
namespace {

/// macOS writes "é" as two characters, and other systems as one.
std::string composedText(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) {
        return std::string(text);
    }
    return QString::fromUtf8(QByteArrayView(text)).normalized(QString::NormalizationForm_C).toStdString();
}

class ColumnTyper {
    Q_DECLARE_TR_FUNCTIONS(ColumnTyper)

public:
    ColumnTyper(const TextColumn& text, const ColumnPlan& plan, const Dataset& dataset)
        : text_(text), plan_(plan), dataset_(dataset), kinds_(dataset.layout) {}

    std::pair<Column, ColumnInfo> run() {
        column_.name = text_.name.toStdString();
        column_.values.assign(text_.rowCount(), gap);
        if (plan_.isDate) {
            readDates();
        } else if (plan_.isNumeric) {
            readNumbers();
        } else {
            readLevels();
        }
        info_.missing =
            static_cast<int>(std::ranges::count_if(column_.values, isGap) - std::ssize(info_.strays));
        const QString labelNotice = plan_.type ? QString() : whyALabel();
        const ColumnType plainType = plan_.isNumeric ? ColumnType::Number : ColumnType::Category;
        info_.type = plan_.type.value_or(labelNotice.isEmpty() ? plainType : ColumnType::Label);

        if (filledCount() == 0) {
            leaveOut(tr("The column “%1” is empty, and is left out.").arg(text_.name));
        } else if (info_.type == ColumnType::Label) {
            leaveOut(plan_.type ? tr("The column “%1” is a label, not a feature.").arg(text_.name)
                                : labelNotice);
        } else if (!info_.strays.empty()) {
            noteStrays();
        } else if (!plan_.isNumeric && !plan_.type) {
            info_.notice = plan_.numbers > 0 ? mixNotice() : nearTwinNotice();
        } else if (plan_.isNumeric) {
            info_.notice = plan_.isDate ? shortYearNotice_ : numbersNotice();
        }
        return {std::move(column_), std::move(info_)};
    }

private:
    int filledCount() const { return text_.rowCount() - info_.missing; }

    void leaveOut(const QString& notice) {
        info_.isDefaultFeature = false;
        info_.notice = notice;
    }

    void readNumbers() {
        info_.style = plan_.style;
        const char thousands = plan_.style.decimal == DecimalMark::Comma ? '.' : ',';
        text_.forEach([&](int row, std::string_view cell) {
            if (kinds_.spellsGap(cell)) {
                return;
            }
            const NumberReading reading = readNumber(cell);
            const double value = reading.value(plan_.style.decimal);
            if (kinds_.standsForGap(value)) {
                return;
            }
            // Among percentages a bare 0.5 could be 0.5% or 50%; only zero is both.
            if (std::isfinite(value) && (reading.percent == plan_.style.percent || value == 0)) {
                column_.values[row] = value;
                info_.style.decorated |= reading.decorated || cell.find(thousands) != std::string_view::npos;
            } else if (!kinds_.marksGap(cell)) {
                info_.strays.push_back({row, std::string(cell)});
            }
        });
    }

    void readDates() {
        column_.isDate = true;
        info_.style.dateOrder = plan_.style.dateOrder;
        text_.forEach([&](int row, std::string_view cell) {
            if (kinds_.spellsGap(cell) || kinds_.marksGap(cell)) {
                return;
            }
            const DateReading reading = readDate(cell);
            column_.values[row] = reading.value(plan_.style.dateOrder);
            if (isGap(column_.values[row])) {
                info_.strays.push_back({row, std::string(cell)});
            } else if (reading.hasShortYear && shortYearNotice_.isEmpty()) {
                shortYearNotice_ = tr("The years of “%1” have two digits: “%2” is read as %3.")
                                       .arg(text_.name, excerpt(cell), dateText(column_.values[row]));
            }
        });
    }

    void readLevels() {
        // Levels count from 1 here, so that the 0 of a new entry shows it to be new.
        QHash<QByteArrayView, int> levelOf;
        text_.forEach([&](int row, std::string_view cell) {
            if (kinds_.spellsGap(cell)) {
                return;
            }
            int& level = levelOf[QByteArrayView(cell)];
            if (level == 0) {
                column_.levels.push_back(composedText(cell));
                level = static_cast<int>(column_.levels.size());
            }
            column_.values[row] = level - 1;
        });
        levelOf.clear();
        tidyLevels(column_);
    }

    /// Empty if the column is no label.
    QString whyALabel() const {
        if (filledCount() == 0) {
            return {};
        }
        // pandas calls the column so once it has read and saved the file again.
        if (dataset_.table.columns.empty() && (text_.isUnnamed || text_.name == u"Unnamed: 0")) {
            return tr("The first column has no name, so “%1” is a label, not a feature.").arg(text_.name);
        }
        if (text_.isUnnamed && filledCount() < info_.missing) {
            return tr("“%1” has no name and few cells, so it is a label, not a feature.").arg(text_.name);
        }
        return plan_.isNumeric && !plan_.isDate ? QString() : whyTooRare();
    }

    /// How many rows hold each level or date.
    std::vector<int> valueCounts() const {
        std::vector<int> counts(column_.levels.size());
        std::unordered_map<double, std::size_t> placeOfDate;
        for (const double value : column_.values) {
            if (isGap(value)) {
                continue;
            }
            const std::size_t place = plan_.isDate
                                          ? placeOfDate.try_emplace(value, counts.size()).first->second
                                          : static_cast<std::size_t>(value);
            counts.resize(std::max(counts.size(), place + 1));
            ++counts[place];
        }
        return counts;
    }

    /// Empty if the column's levels or dates repeat enough to be a feature.
    QString whyTooRare() const {
        const std::vector<int> counts = valueCounts();
        const auto singles = std::ranges::count(counts, 1);
        if (singles > 0 && singles == std::ssize(counts)) {
            return (plan_.isDate ? tr("The dates of “%1” never repeat, so it is a label, not a feature.")
                                 : tr("The text of “%1” never repeats, so it is a label, not a feature."))
                .arg(text_.name);
        }
        constexpr int mostRareLevels = 20;
        if (std::ssize(counts) > mostRareLevels && 2 * singles > std::ssize(counts)) {
            return (plan_.isDate
                        ? tr("Most of the %1 dates of “%2” occur once, so it is a label, not a feature.")
                        : tr("Most of the %1 levels of “%2” occur once, so it is a label, not a feature."))
                .arg(QString::number(counts.size()), text_.name);
        }
        return {};
    }

    QString straySentence() const {
        if (plan_.isDate) {
            return info_.isDefaultFeature
                       ? tr("The column “%1” has cells that are not dates (%2 of %3), such as “%4” on line %5.")
                       : tr("The column “%1” is left out: over a fifth of its cells are not dates (%2 of %3), such as “%4” on line %5.");
        }
        return info_.isDefaultFeature
                   ? tr("The column “%1” has cells that are not numbers (%2 of %3), such as “%4” on line %5.")
                   : tr("The column “%1” is left out: over a fifth of its cells are not numbers (%2 of %3), such as “%4” on line %5.");
    }

    void noteStrays() {
        const StrayCell& first = info_.strays.front();
        info_.isDefaultFeature = 5 * std::ssize(info_.strays) <= filledCount();
        info_.notice = straySentence().arg(text_.name, QString::number(info_.strays.size()),
                                           QString::number(filledCount()), excerpt(first.text),
                                           QString::number(dataset_.lineOfRow[first.row]));
    }

    QString mixNotice() const {
        return tr("The column “%1” mixes numbers (%2) with text (%3), and is read as a category.")
            .arg(text_.name, QString::number(plan_.numbers), QString::number(plan_.texts));
    }

    QString numbersNotice() const {
        const QString serials = dateSerialNotice(column_);
        return serials.isEmpty() ? rowNumberNotice() : serials;
    }

    /// A short table's first column, such as x = 1 … 10, often counts on purpose.
    QString rowNumberNotice() const {
        const std::vector<double>& values = column_.values;
        const std::size_t fewestRows = dataset_.table.columns.empty() ? 30 : 6;
        const auto skips = [](double value, double next) { return next != value + 1; };
        if (values.size() < fewestRows || (values.front() != 0 && values.front() != 1) ||
            std::ranges::adjacent_find(values, skips) != values.end()) {
            return {};
        }
        return tr("The column “%1” counts the rows from %2 to %3, so it may be only a row number.")
            .arg(text_.name, numberName(values.front()), numberName(values.back()));
    }

    /// Levels that may be one word typed in two ways.
    QString nearTwinNotice() const {
        QHash<QString, std::string_view> spelt;
        for (const std::string& level : column_.levels) {
            QString word = looseName(QString::fromStdString(level));
            if (word.endsWith(u'.')) {
                word.chop(1);
            }
            if (spelt.contains(word)) {
                return tr("In the column “%1”, “%2” and “%3” count as different levels.")
                    .arg(text_.name, excerpt(spelt[word]), excerpt(level));
            }
            spelt.insert(word, level);
        }
        return {};
    }

    const TextColumn& text_;
    const ColumnPlan& plan_;
    const Dataset& dataset_;
    CellKinds kinds_;
    Column column_;
    ColumnInfo info_;
    QString shortYearNotice_;
};

} // namespace

void addTypedColumn(const TextColumn& text, const ColumnPlan& plan, Dataset& dataset) {
    auto [column, info] = ColumnTyper(text, plan, dataset).run();
    dataset.table.columns.push_back(std::move(column));
    dataset.info.push_back(std::move(info));
}

void addCopiedColumn(const TextColumn& text, Dataset& dataset) {
    std::map<std::string_view, double> levelOfCell;
    text.forEach([&](int /*row*/, std::string_view cell) { levelOfCell.emplace(cell, gap); });
    Column column{.name = text.name.toStdString()};
    for (auto& [cell, level] : levelOfCell) {
        if (!cell.empty()) {
            level = static_cast<double>(column.levels.size());
            column.levels.emplace_back(cell);
        }
    }
    text.forEach([&](int /*row*/, std::string_view cell) { column.values.push_back(levelOfCell.at(cell)); });
    dataset.info.push_back({.type = ColumnType::Label,
                            .missing = static_cast<int>(std::ranges::count_if(column.values, isGap)),
                            .isDefaultFeature = false});
    dataset.table.columns.push_back(std::move(column));
}

} // namespace sentei::app
