#include "app/common/save_file.h"
#include "app/common/user_error.h"
#include "app/export/web/pages.h"
#include "app/export/web/web_page.h"
#include "app/labs/catalogue.h"
#include "app/scenes/lessons/lesson.h"
#include "app/scenes/ready_decks.h"
#include "widgets/model/marked_text.h"

#include <QDir>

namespace sentei::web {
namespace {

QString indexEntry(const QString& file, const QString& title, const QString& subtitle = {}) {
    return QStringLiteral("<li><a href=\"%1\"><b>%2</b> <span class=\"quiet\">%3</span></a></li>\n")
        .arg(file, title.toHtmlEscaped(), subtitle.toHtmlEscaped());
}

QString indexList(const QString& heading, const QString& entries) {
    return QStringLiteral("<h2>%1</h2>\n<ol class=\"contents\">\n%2</ol>\n")
        .arg(heading.toHtmlEscaped(), entries);
}

} // namespace

Course coursePages(app::ExportJob& job) {
    const QString index = "index.html";
    const QStringList lessons = app::courseIds();
    const std::vector<app::ReadyDeck> decks = app::readyDecks();
    std::map<QString, Page> pages;
    // Each page has a job of its own, so that what one lab remembers is freed before the next.
    const auto nextJob = [&] {
        const auto done = static_cast<double>(pages.size());
        const auto all = static_cast<double>(lessons.size() + std::ssize(decks));
        app::ExportJob part{
            .progress = [&job, done, all](double share) { job.progress((done + share) / all); },
            .offload = job.offload};
        part.context.stop = job.context.stop;
        return part;
    };
    QString lessonEntries;
    for (qsizetype place = 0; place < lessons.size(); ++place) {
        const app::Lesson lesson = app::openLesson(lessons[place]);
        const QString file = lesson.id + ".html";
        app::ExportJob part = nextJob();
        pages[file] = lessonPage(
            lesson, part, {index, place + 1 < lessons.size() ? lessons[place + 1] + ".html" : QString()});
        lessonEntries +=
            indexEntry(file, ui::unmarked(lesson.title.text()), labs::labNamed(lesson.lab).question);
    }
    QString deckEntries;
    for (const app::ReadyDeck& deck : decks) {
        const QString file = "slides-" + deck.id + ".html";
        app::ExportJob part = nextJob();
        pages[file] = deckPage(app::openDeck(deck.path()), part, {index});
        deckEntries += indexEntry(file, deck.title);
    }
    const QString title = tr("Regression, regularisation and trees");
    pages[index].html = stillPage(title, "<main class=\"narrow\">\n<h1>" + title.toHtmlEscaped() + "</h1>\n" +
                                             indexList(tr("Lessons"), lessonEntries) +
                                             indexList(tr("Slides"), deckEntries) + "</main>");
    return {pages};
}

Bulk Course::bulk() const {
    Bulk sum;
    for (const auto& [name, page] : pages) {
        sum.bytes += page.html.size();
        sum.frames += page.frames;
    }
    return sum;
}

QString Course::warningFor(const QString& folder) const {
    const auto replaced =
        std::ranges::count_if(pages, [&](const auto& page) { return QDir(folder).exists(page.first); });
    return replaced == 0 ? QString() : tr("Files in the folder that are replaced: %1.").arg(replaced);
}

void Course::save(const QString& folder) const {
    if (!QDir().mkpath(folder)) {
        throw app::UserError(tr("The folder %1 could not be made.").arg(folder));
    }
    std::vector<std::pair<QString, QByteArray>> files;
    files.reserve(pages.size());
    for (const auto& [name, page] : pages) {
        files.emplace_back(QDir(folder).filePath(name), page.html);
    }
    app::saveFiles(files);
}

} // namespace sentei::web
