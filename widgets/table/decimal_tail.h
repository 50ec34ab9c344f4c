#pragma once

#include <QString>

#include <optional>

namespace sentei::ui {

/// What follows the whole part of the number that `text` begins with: ".25%" of "−1,000.25%", and nothing of
/// "7". No value where the text is not a number.
std::optional<QString> decimalTail(const QString& text);

} // namespace sentei::ui
