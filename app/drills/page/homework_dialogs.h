#pragma once

#include <QCoreApplication>

namespace sentei::app {

class DrillPage;

/// These ask for files, and hand them to the page.
struct HomeworkDialogs {
    Q_DECLARE_TR_FUNCTIONS(HomeworkDialogs)

public:
    static void askToOpen(DrillPage& page);
    static void askToSaveResult(DrillPage& page, const QString& student);
    /// For the homework, and then for its results as files or as a folder.
    static void askToReport(DrillPage& page, bool asFolder);
    static void askToSaveMarks(DrillPage& page);
};

} // namespace sentei::app
