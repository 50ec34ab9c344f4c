#pragma once

#include "app/cli/invocation.h"
#include "app/export/web/live_page.h"

namespace sentei::app {

/// One that shows its progress on the terminal.
ExportJob exportJobOf(const Invocation& call);
/// Says its size and what it reveals, and then writes it.
void savePage(const Invocation& call, const web::Page& page, const QString& path);

} // namespace sentei::app
