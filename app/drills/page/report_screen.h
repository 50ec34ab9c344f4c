#pragma once

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace sentei::homework {
struct ClassReport;
}

namespace sentei::study {
class Study;
}

namespace sentei::app {

class DrillPage;

/// A class's marks by student and by question, beside its commonest mistakes.
class ReportScreen : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReportScreen)

public:
    ReportScreen(DrillPage& page, study::Study& study, int em);

private:
    void addHeader(QBoxLayout* column, study::Study& study);
    void addMistakes(QBoxLayout* column);
    void addSkipped(QBoxLayout* column, int em) const;

    DrillPage& page_;
    const homework::ClassReport& report_;
};

} // namespace sentei::app
