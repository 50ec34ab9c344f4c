#pragma once

class QWidget;

namespace sentei::test {

class Hands;

/// Picks one of the controls or figures on show in the window, and does something that suits it.
void useAnyWidget(QWidget& window, Hands& hands);

} // namespace sentei::test
