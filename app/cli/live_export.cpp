#include "app/cli/live_export.h"

#include "app/common/save_file.h"
#include "app/common/translation.h"

namespace sentei::app {

ExportJob exportJobOf(const Invocation& call) {
    return {.progress = [&call](double share) { call.progress(App::tr("Drawing the frames"), share); }};
}

void savePage(const Invocation& call, const web::Page& page, const QString& path) {
    call.notice(page.bulk().text());
    if (!page.disclosure.isEmpty()) {
        call.notice(page.disclosure);
    }
    saveFile(path, page.html);
}

} // namespace sentei::app
