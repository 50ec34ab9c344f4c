#pragma once

#include <QString>

#include <vector>

namespace sentei::ui {

// The text of questions and lessons, in which $…$ is mathematics, `…` is code, and lines between ``` are a
// listing. Outside code, a backslash makes the next $, ` or \ an ordinary character.

struct TextRun {
    enum class Kind { Words, Maths, Code, Listing };

    Kind kind = Kind::Words;
    /// Without its marks.
    QString text;
};

/// A mark that is never closed is an ordinary character.
std::vector<TextRun> runsOf(const QString& marked);
/// For JSON, the terminal and screen readers.
QString unmarked(const QString& marked);
/// Marked text that shows exactly this, such as a user's name for a column.
QString asMarked(const QString& plain);

} // namespace sentei::ui
