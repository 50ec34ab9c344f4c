#include "app/common/user_error.h"
#include "app/labs/catalogue.h"
#include "app/scenes/deck.h"
#include "core/data/cancelled.h"
#include "tests/fuzz/json/json_fuzzing.h"
#include "tests/fuzz/require.h"

#include <algorithm>
#include <cstdint>

namespace {

using namespace sentei;
using namespace sentei::app;

bool isSameButForTable(const Slide& one, const Slide& other) {
    return one.scene.lab == other.scene.lab && one.scene.values == other.scene.values &&
           one.title.text() == other.title.text() && one.veil == other.veil &&
           one.words.text() == other.words.text() && one.parts == other.parts &&
           one.enlarged == other.enlarged;
}

/// A simulation is followed as far as its first picture.
void compute(const labs::Scene& scene) {
    labs::Context context{};
    context.publish = [](const ui::Frame&, double) { throw Cancelled(); };
    try {
        require(!labs::labNamed(scene.lab).compute(scene, context).figures.empty());
    } catch (const Cancelled&) {
        return;
    }
}

} // namespace

/// A deck that opens can be saved and opened again, and its scenes are shown or refused in words.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QString path = test::fileHolding(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray());
    bool mayBeRefused = true;
    try {
        const Deck deck = openDeck(path);
        mayBeRefused = false;
        saveDeck(deck, path);
        require(std::ranges::equal(deck, openDeck(path), isSameButForTable));
        mayBeRefused = true;
        if (const Slide& slide = deck[size % deck.size()]; !slide.isText()) {
            compute(slide.scene);
        }
    } catch (const UserError& error) {
        require(mayBeRefused && !error.message().isEmpty());
    }
    return 0;
}
