#pragma once

#include "app/tables/chosen_table.h"

#include <QStringList>

class QWidget;

namespace sentei::app {

/// Asks what a worksheet is to hold and where to save it, saves it, and reports how that went. It writes
/// over none of `sources`. If there is a `table`, it offers questions on that.
void askForWorksheet(QWidget* window, const QStringList& sources, const ChosenTable& table);

} // namespace sentei::app
