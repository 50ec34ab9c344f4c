#pragma once

#include "app/export/live_grid.h"
#include "app/export/web/gallery.h"

#include <set>

namespace sentei::web {

struct Bulk {
    qint64 bytes = 0;
    int frames = 0;

    /// As a sentence.
    QString text() const;
};

struct Page {
    QByteArray html;
    int frames = 0;
    /// What it shows of the user's tables; empty if it has none of them. The page says so too.
    QString disclosure;

    Bulk bulk() const { return {html.size(), frames}; }
};

/// The addresses of other pages, from this one's folder. Empty for none.
struct Neighbours {
    QString index;
    QString next;
};

/// Gathers the steps of a page for resources/web/live.js, whose types describe the JSON.
class LivePageWriter {
public:
    /// What the page stores of one scene.
    using Presenter = std::function<QJsonObject(const labs::Scene&, const ui::Frame&)>;

    LivePageWriter(app::ExportJob& job, int steps) : job_(job), expectedSteps_(steps) {}

    QJsonObject shown(const ui::Frame& frame);
    /// Words, which are marked text, over a formula from resources/formulas. Either may be empty.
    QJsonObject passage(const QString& marked, const QString& formula = {});
    /// Computes every scene of the grid.
    QJsonObject live(const app::LiveGrid& grid, const Presenter& present);
    void addStep(const QJsonObject& step);

    Page finish(const QString& title, const Neighbours& neighbours = {}) const;

private:
    app::ExportJob& job_;
    int expectedSteps_;
    Gallery gallery_;
    QJsonArray steps_;
    int frames_ = 0;
    std::set<QString> ownTables_;
};

} // namespace sentei::web
