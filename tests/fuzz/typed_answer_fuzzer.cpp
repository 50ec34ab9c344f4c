#include "app/drills/marking.h"
#include "tests/fuzz/require.h"
#include "widgets/model/parameter_text.h"

#include <cstdint>

namespace {

using namespace sentei;

void checkAnswer(const QString& typed) {
    const drills::Question question{.answer = 0.375, .tolerance = 0.001, .slips = {{0.625, "complement"}}};
    const std::optional<drills::Verdict> verdict = drills::markTyped(question, typed);
    require(!verdict || (typed.size() <= 60 && typed.count(u'/') <= 1));
    require(!verdict || !verdict->isRight || verdict->mistake.isEmpty());
}

/// What a control or `--set` accepts is read back the same from the text that it is shown as.
void checkValue(const QString& typed, ui::Parameter::Type type) {
    const ui::Parameter parameter{.type = type, .minimum = -1e6, .maximum = 1e6, .choices = {{"ridge"}}};
    const std::optional<ui::Value> value = ui::readValue(parameter, typed);
    require(!value || ui::readValue(parameter, ui::valueText(*value)) == value);
}

} // namespace

/// All that a user can type: an answer to a drill, and a parameter's value of each type.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QString typed = QString::fromUtf8(QByteArrayView(data, static_cast<qsizetype>(size)));
    checkAnswer(typed);
    for (int type = 0; type <= static_cast<int>(ui::Parameter::Type::Points); ++type) {
        checkValue(typed, static_cast<ui::Parameter::Type>(type));
    }
    return 0;
}
