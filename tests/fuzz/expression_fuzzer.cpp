#include "app/drills/expression/expression_key.h"
#include "app/drills/expression/printing.h"
#include "app/drills/expression/reading.h"
#include "tests/fuzz/require.h"

#include <cstdint>

namespace {

using sentei::require;
using namespace sentei::drills;
using namespace sentei::drills::algebra;

ExpressionKey ridgeKey() {
    const Symbols symbols{{"X", {Size::N, Size::D}},
                          {"y", {Size::N, Size::One}},
                          {"w", {Size::D, Size::One}},
                          {"I", identityShape},
                          {"λ", {}, Symbol::Range::Positive},
                          {"z"},
                          {"N"}};
    return {.symbols = symbols, .answer = readExpression("(X'X + λI)^-1 X'y", symbols).expression.value()};
}

} // namespace

/// A line of a derivation. It is either marked or refused with a reason, and its preview reads back the same.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const ExpressionKey key = ridgeKey();
    const QString typed = QString::fromUtf8(QByteArrayView(data, static_cast<qsizetype>(size)));
    const Reading reading = readExpression(typed, key.symbols);
    const std::optional<Verdict> verdict = markExpression(key, typed);
    require(verdict.has_value() == reading.reason.isEmpty());
    if (verdict) {
        require(typed.size() <= longestExpression && (!verdict->isRight || verdict->mistake.isEmpty()));
        const QString preview = markedText(reading.expression.value());
        const Reading again = readExpression(preview, key.symbols);
        // Brackets that the preview adds may take it past a limit.
        require(again.expression ? markedText(*again.expression) == preview
                                 : preview.size() > 2 * qsizetype{deepestExpression});
    }
    return 0;
}
