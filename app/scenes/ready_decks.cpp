#include "app/scenes/ready_decks.h"

#include "app/common/translation.h"

#include <algorithm>

namespace sentei::app {

std::vector<ReadyDeck> readyDecks() {
    return {{"regression", App::tr("Linear regression")},
            {"regularisation", App::tr("Overfitting and regularisation")},
            {"trees", App::tr("Decision trees")},
            {"ensembles", App::tr("Ensembles, and comparing models")},
            {"class", App::tr("Revision of the course")}};
}

bool isReadyDeck(const QString& path) {
    return std::ranges::count(readyDecks(), path, &ReadyDeck::path) > 0;
}

} // namespace sentei::app
