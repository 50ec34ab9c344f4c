#include "app/workspace/shown_rows.h"

#include "app/common/translation.h"
#include "app/labs/kit/table_settings.h"
#include "app/tables/joined_table.h"
#include "app/tables/levels.h"
#include "app/workspace/session.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace sentei::app {
namespace {

/// The canvas's columns, and then the target if it is neither. Empty if the table lacks one.
std::vector<int> canvasColumns(const Dataset& table, const ui::Canvas& canvas, const QString& target) {
    std::vector<int> columns;
    for (const QString& name : {canvas.xColumn, canvas.yColumn, target}) {
        const std::optional<int> column = table.findColumn(name);
        if (!column) {
            return {};
        }
        if (std::ranges::count(columns, *column) == 0) {
            columns.push_back(*column);
        }
    }
    return columns.size() < 2 ? std::vector<int>() : columns;
}

QString targetOnShow(const ui::Frame& frame, const Dataset& table) {
    const auto hint = frame.controls.find(labs::targetKey.id);
    const QString* name = hint != frame.controls.end() && hint->second.value
                              ? std::get_if<QString>(&*hint->second.value)
                              : nullptr;
    return name != nullptr ? *name : table.columnName(table.columnCount() - 1);
}

/// Those of labs/common/point_editing.h.
std::vector<ui::PlacedPoint> placedIn(const labs::Scene& scene) {
    constexpr labs::Key<std::vector<ui::PlacedPoint>> key{"placed"};
    return scene.values.contains(key.id) ? scene[key] : std::vector<ui::PlacedPoint>();
}

/// `painting` holds the data's `rows`, which rise.
void applyPlaced(const labs::Scene& scene, const std::vector<int>& rows, int rowCount, Painting& painting) {
    const std::vector<int> leftOut = scene[labs::leftOutKey];
    for (const ui::PlacedPoint& point : placedIn(scene)) {
        if (const auto found = std::ranges::find(rows, point.row); found != rows.end()) {
            const auto row = static_cast<int>(found - rows.begin());
            painting.place(row, point.at.x, point.at.y, painting.target().values[row]);
        } else if (point.row >= rowCount && std::ranges::count(leftOut, point.row) == 0) {
            painting.add(point.at.x, point.at.y, gap);
        }
    }
    painting.table = wholeRowsOf(painting.table);
}

std::optional<Painting> openPainting(const labs::Scene& scene, const ui::Frame& frame,
                                     const ui::Canvas& canvas) {
    if (!isPainting(scene.table) || scene.table->rowCount() > mostPaintedRows) {
        return std::nullopt;
    }
    const Dataset& table = *scene.table;
    const std::vector<int> columns = canvasColumns(table, canvas, targetOnShow(frame, table));
    if (std::ssize(columns) != table.columnCount() || columns.back() != table.columnCount() - 1) {
        return std::nullopt;
    }
    std::vector<int> rows(table.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    const std::vector<int> leftOut = scene[labs::leftOutKey];
    std::erase_if(rows, [&](int row) { return std::ranges::count(leftOut, row) > 0; });
    Painting painting{table.name, table.credit, table.notices, takeRows(table.table, rows),
                      columns[0], columns[1]};
    applyPlaced(scene, rows, table.rowCount(), painting);
    return painting;
}

/// Of too many, an even spread that leaves room to paint.
std::vector<int> rowsWithDots(const ui::Plot& plot, int rowCount) {
    std::set<int> linked;
    for (const ui::Dots& dots : plot.dots) {
        for (const ui::Link& link : dots.links) {
            if (link.row >= 0 && link.row < rowCount) {
                linked.insert(link.row);
            }
        }
    }
    const std::vector<int> all(linked.begin(), linked.end());
    std::vector<int> rows(std::ssize(all) < mostPaintedRows ? all.size() : mostPaintedRows / 2);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows[index] = all[index * all.size() / rows.size()];
    }
    return rows;
}

/// Numbers that the lab shows as classes become classes, and classes come in the order that a file needs.
void settleClasses(Column& target, const ui::Plot& plot, const labs::Scene& scene) {
    const bool isAsked =
        scene.values.contains(labs::taskKey.id) && scene[labs::taskKey] == Task::Classification;
    const bool looksLikeClasses = !plot.dots.empty() && plot.dots.front().style.role == ui::Role::Category &&
                                  std::set(target.values.begin(), target.values.end()).size() == 2;
    if (!target.isCategory() && (isAsked || looksLikeClasses)) {
        target = asCategory(target, {});
    } else if (!std::ranges::is_sorted(target.levels)) {
        tidyLevels(target);
    }
}

QString unusedPaintingName(const std::vector<ChosenTable>& tables) {
    for (int number = 1;; ++number) {
        const auto isNamedSo = [&](const ChosenTable& own) {
            return own.dataset->name == paintingName(number);
        };
        if (std::ranges::none_of(tables, isNamedSo)) {
            return paintingName(number);
        }
    }
}

} // namespace

std::optional<Painting> paintingShownOn(const ui::Plot& plot, const Session& session) {
    const labs::Scene& scene = session.frameScene();
    if (!plot.canvas || scene.lab != session.scene().lab) {
        return std::nullopt;
    }
    // The Frame may trail the last stroke.
    if (std::optional<Painting> open = openPainting(session.scene(), session.frame(), *plot.canvas)) {
        return open;
    }
    const auto generate = session.lab().viewOf(scene).generatedRows;
    if (!scene.table && generate == nullptr) {
        return std::nullopt;
    }
    const DatasetPtr source = scene.table ? scene.table : makeDataset({}, joinedTable(generate(scene)));
    const std::vector<int> columns =
        canvasColumns(*source, *plot.canvas, targetOnShow(session.frame(), *source));
    if (columns.empty()) {
        return std::nullopt;
    }
    const std::vector<int> rows = rowsWithDots(plot, source->rowCount());
    Painting painting{.name = unusedPaintingName(session.ownTables()), .credit = source->credit};
    QStringList names;
    for (const int column : columns) {
        painting.table.columns.push_back(takeRows(source->table.columns[column], rows));
        names << source->columnName(column);
    }
    settleClasses(painting.table.columns.back(), plot, scene);
    applyPlaced(scene, rows, source->rowCount(), painting);
    if (scene.table) {
        painting.notices
            << App::tr("This painting began as a copy of %1 rows of %2, with only these columns: %3.")
                   .arg(QString::number(painting.rowCount()), shownName(*source), names.join(u", "));
    } else if (std::ssize(columns) < source->columnCount()) {
        painting.notices << App::tr("This painting began as the points on show, with only these columns: %1.")
                                .arg(names.join(u", "));
    }
    return painting;
}

} // namespace sentei::app
