#pragma once

#include <QStringList>

class QWidget;

namespace sentei::test {

/// Every run of text that the widget and its children paint.
QStringList paintedText(QWidget& widget);

} // namespace sentei::test
