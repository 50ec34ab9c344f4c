#pragma once

#include "app/export/web/web_page.h"
#include "widgets/model/frame.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace sentei::web {

/// A page's figures and formulas as vectors, in the light theme. Whatever they have in common is stored once.
/// resources/web/figures.js shows them. It draws with widgets, so it belongs to the GUI thread.
class Gallery {
public:
    /// These give the number by which the script finds it. A figure is drawn for a phone and for a wide
    /// screen.
    int addFigure(const ui::Figure& figure);
    int addFormula(const QString& id);

    QJsonObject toJson() const;

private:
    /// Distinct values, in the order in which they came.
    struct Store {
        QJsonArray values;
        QHash<QByteArray, int> places;

        int add(const QJsonValue& value);
    };

    int addDrawing(const ui::Figure& figure, QSize size);

    Store pieces_;
    Store drawings_;
    Store figures_;
    Store formulas_;
    /// By id. From one frame to the next, many figures stay as they are.
    std::map<QString, std::pair<ui::Figure, int>> latest_;
};

} // namespace sentei::web
