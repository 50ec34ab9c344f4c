#pragma once

#include "widgets/typeset/type_box.h"

namespace sentei::ui {

/// Marked text (widgets/model/marked_text.h), measured once and then broken into lines of any width.
/// QTextDocument will not do: it breaks a line after any inline object, even before a comma.
class MarkedLayout {
public:
    /// `lineHeight` is in ems, and 0 chooses it by the script. A line with tall mathematics takes more.
    MarkedLayout(const QString& marked, const QFont& font, double lineHeight = 0);

    /// Its baseline is that of the first line. A listing or a formula that is too wide, and cannot be broken,
    /// shrinks to fit.
    TypeBox set(double width) const;

private:
    struct Piece {
        TypeBox box;
        /// After it, unless it ends a line.
        double space = 0;
        bool isWords = false;
        bool mayStartLine = true;
        bool endsLine = false;
    };

    void addWords(const QString& words, const QFont& font, bool mayStartLine);
    void addMaths(const QString& source, bool mayStartLine);
    void addListing(const QString& lines, const QFont& font);
    /// The first piece that the line from `first` has no room for.
    std::size_t endOfLine(std::size_t first, double width) const;
    TypeBox line(std::size_t first, std::size_t end) const;

    double em_;
    double lineHeight_;
    std::vector<Piece> pieces_;
};

} // namespace sentei::ui
