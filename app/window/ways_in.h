#pragma once

#include <QWidget>

namespace sentei::app {

/// What a first start offers, in a row under the opening picture.
class WaysIn : public QWidget {
    Q_OBJECT

public:
    WaysIn();

signals:
    void courseAsked();
    void exploringAsked();
    void drillsAsked();
};

} // namespace sentei::app
