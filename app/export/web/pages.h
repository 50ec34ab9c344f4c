#pragma once

#include "app/export/web/live_page.h"
#include "app/scenes/deck.h"

namespace sentei::app {
struct Lesson;
struct LessonStep;
} // namespace sentei::app

namespace sentei::web {

/// The step's own sliders and choices, those of its solution first. What they cannot reach of the solution,
/// such as a dragged point, becomes one more choice.
app::LiveGrid gridOfStep(const app::LessonStep& step, const ui::Frame& frame);

// These draw with widgets, so they belong to the GUI thread. They throw `UserError` and `Cancelled`.

/// `controls` are as in `LiveRequest`. With none, it takes the slide's own, or else the lab's main control.
Page labPage(const app::Slide& slide, const QStringList& controls, app::ExportJob& job);
/// As students may see it: without the notes, or what a slide hides.
Page deckPage(const app::Deck& deck, app::ExportJob& job, const Neighbours& neighbours = {});
Page lessonPage(const app::Lesson& lesson, app::ExportJob& job, const Neighbours& neighbours = {});

/// Every lesson and ready deck, and index.html.
struct Course {
    /// By their names in one folder.
    std::map<QString, Page> pages;

    Bulk bulk() const;
    /// Says how many of the folder's files it would replace; empty for none.
    QString warningFor(const QString& folder) const;
    /// Makes the folder if it must. No file is replaced until all have been written.
    void save(const QString& folder) const;
};

Course coursePages(app::ExportJob& job);

bool isPagePath(const QString& path);

} // namespace sentei::web
