#pragma once

#include <QToolButton>

namespace sentei::app {

struct Workspace;

/// Under the controls of a view that can predict a file of new rows, and otherwise hidden.
class PredictButton : public QToolButton {
    Q_OBJECT

public:
    explicit PredictButton(Workspace& workspace);
};

} // namespace sentei::app
