#pragma once

#include "app/drills/expression/expression.h"

namespace sentei::drills::algebra {

struct Token {
    enum class Kind {
        /// A number or a symbol.
        Value,
        Function,
        /// One of + - * / ^ _ ' | , ( ) [ ] { }, or T for a transpose and e for Euler's number.
        Mark,
        End,
    };

    Kind kind = Kind::End;
    QString text;
    Expression value;
    bool followsSpace = false;
};

/// Thrown by `tokensOf` and within the parser. The reason is marked text.
struct Unreadable {
    QString reason;
};

/// One spelling for the many in use: scripts, TeX, NumPy, R and full-width characters. Greek letters' names
/// become the letters.
QString inPlainSpelling(const QString& typed);

/// Of text in plain spelling. The last is `End`.
std::vector<Token> tokensOf(const QString& plain, const Symbols& symbols);

} // namespace sentei::drills::algebra
