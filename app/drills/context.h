#pragma once

// Every header that opens the namespace includes this one, or lupdate misfiles strings now and then.
#include "app/common/translation.h"

namespace sentei::drills {

// Each file of kinds has a context of its own.
SENTEI_TRANSLATION_CONTEXT(Drills)

} // namespace sentei::drills
