#pragma once

#include "app/export/picture.h"
#include "app/scenes/deck.h"

#include <stop_token>

namespace sentei::app {

struct HandoutPage {
    Picture picture;
    QString notes;
};

/// A teacher's handout has the notes. What a slide hides is hidden in both.
enum class Readers { Teacher, Students };

/// Computes every slide; any thread may call it. Throws `Cancelled` once `stop` is requested.
std::vector<HandoutPage> handoutPages(const Deck& deck, Readers readers = Readers::Teacher,
                                      const std::stop_token& stop = {});

/// A PDF on A4, with each picture over its notes, in the light theme.
QByteArray toHandout(const std::vector<HandoutPage>& pages);

} // namespace sentei::app
