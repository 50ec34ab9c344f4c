#include "app/tables/import/short_names.h"

#include "widgets/model/printable.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <string>
#include <vector>

namespace sentei::app {
namespace {

std::u32string cutToRoom(std::u32string_view text, std::size_t room) {
    return text.size() <= room ? std::u32string(text) : std::u32string(text.substr(0, room - 1)) + U'…';
}

/// `forks` are the positions at which the text parts from other names. The last gets half of the room.
std::u32string keepingForks(std::u32string_view text, const std::set<std::size_t>& forks, std::size_t room) {
    const auto pastLast = forks.lower_bound(text.size());
    const std::size_t fork = pastLast == forks.begin() ? 0 : *std::prev(pastLast);
    if (text.size() <= room || fork + 2 < room || room < 6) {
        return cutToRoom(text, room);
    }
    const std::size_t tailRoom = room / 2;
    std::size_t start = fork;
    while (fork - start < tailRoom / 3 && QChar::isLetterOrNumber(text[start - 1])) {
        --start;
    }
    const std::u32string tail = cutToRoom(text.substr(start), tailRoom);
    return keepingForks(text.substr(0, start), forks, room - tail.size()) + tail;
}

/// For each text, the lengths of the starts that it shares with the others.
std::vector<std::set<std::size_t>> forksOf(const std::vector<std::u32string>& texts) {
    std::vector<std::size_t> order(texts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](std::size_t a, std::size_t b) { return texts[a] < texts[b]; });
    std::vector<std::set<std::size_t>> forks(texts.size());
    // In sorted order, two texts share as much as the least that neighbours between them do.
    for (int pass = 0; pass < 2; ++pass, std::ranges::reverse(order)) {
        std::set<std::size_t> open;
        for (std::size_t place = 1; place < order.size(); ++place) {
            const std::u32string& text = texts[order[place]];
            const std::size_t shared =
                std::ranges::mismatch(text, texts[order[place - 1]]).in1 - text.begin();
            open.erase(open.upper_bound(shared), open.end());
            open.insert(shared);
            forks[order[place]].insert(open.begin(), open.end());
        }
    }
    return forks;
}

} // namespace

QStringList shortNames(const QStringList& names) {
    constexpr qsizetype longestCompared = 1000;
    std::vector<std::u32string> texts;
    for (const QString& name : names) {
        texts.push_back(ui::printable(name.left(longestCompared)).simplified().toStdU32String());
    }
    const std::vector<std::set<std::size_t>> forks = forksOf(texts);
    QStringList shortened;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const std::u32string& text = texts[index];
        // Japanese letters are twice as wide.
        const std::size_t wide = std::ranges::count_if(text, [](char32_t c) { return c >= U'⺀'; });
        const std::size_t room = text.empty() ? 1 : 24 * text.size() / (text.size() + wide);
        shortened << QString::fromStdU32String(keepingForks(text, forks[index], room));
    }
    return shortened;
}

} // namespace sentei::app
