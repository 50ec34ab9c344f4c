#include "app/tables/reading/number_reading.h"

#include <QByteArrayView>
#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

namespace sentei::app {
namespace {

/// Enough for any double written out in full.
constexpr std::size_t longestNumber = 400;
constexpr double infinite = std::numeric_limits<double>::infinity();

bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}

/// The ASCII that plays the same part in a number, with `$` for any currency; `?` if there is none.
char asciiStandIn(QChar c) {
    constexpr char16_t fullWidthOffset = u'０' - u'0';
    // Japanese statistics write a triangle for the minus.
    if (QStringView(u"−–‐‑▲△").contains(c)) {
        return '-';
    }
    if (c.category() == QChar::Symbol_Currency || c == u'円') {
        return '$';
    }
    if (c >= u'！' && c <= u'～') {
        return static_cast<char>(c.unicode() - fullWidthOffset);
    }
    if (c.unicode() < 0x80) {
        return c.toLatin1();
    }
    if (c == u'’') {
        return '\'';
    }
    return c.isSpace() ? ' ' : '?';
}

std::string asciiForm(std::string_view cell) {
    QString text = QString::fromUtf8(QByteArrayView(cell));
    text.replace(u'∞', QStringLiteral("inf"));
    std::string ascii;
    for (const QChar c : std::as_const(text)) {
        ascii += asciiStandIn(c);
    }
    return ascii;
}

/// Takes one of `characters`, and the spaces after it, off the front.
char takePrefix(std::string_view& text, std::string_view characters) {
    if (text.empty() || std::ranges::find(characters, text.front()) == characters.end()) {
        return 0;
    }
    const char taken = text.front();
    text.remove_prefix(std::min(text.find_first_not_of(' ', 1), text.size()));
    return taken;
}

bool takeSuffix(std::string_view& text, char character) {
    if (!text.ends_with(character)) {
        return false;
    }
    text.remove_suffix(1);
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    return true;
}

std::size_t digitsAt(std::string_view text, std::size_t start) {
    return std::find_if_not(text.begin() + start, text.end(), isAsciiDigit) - text.begin() - start;
}

/// The length of the whole part: plain digits, groups of three, or India's twos before a last three.
/// `npos` if the groups are malformed.
std::size_t wholePartLength(std::string_view text, char otherMark) {
    std::size_t end = digitsAt(text, 0);
    const char separator = end < text.size() ? text[end] : '\0';
    if (separator != otherMark && separator != ' ' && separator != '\'') {
        return end;
    }
    const std::size_t first = end;
    bool isValid = first >= 1 && first <= 3 && text.front() != '0';
    std::size_t group = 0;
    while (isValid && end < text.size() && text[end] == separator) {
        const std::size_t previous = group;
        group = digitsAt(text, end + 1);
        isValid = group == 3 || (group == 2 && separator == ',' && first <= 2 && previous != 3);
        end += group + 1;
    }
    return isValid && group == 3 ? end : std::string_view::npos;
}

/// A number with no sign, whose decimal mark is `mark`.
double unsignedValue(std::string_view text, char mark) {
    const std::size_t whole = wholePartLength(text, mark == '.' ? ',' : '.');
    if (whole == std::string_view::npos) {
        return gap;
    }
    const std::string_view rest = text.substr(whole);
    const bool hasMark = rest.starts_with(mark);
    if (whole == 0 && !hasMark) {
        return gap;
    }
    std::array<char, longestNumber> plain;
    char* const restStart = std::copy_if(text.begin(), text.begin() + whole, plain.data(), isAsciiDigit);
    char* const end = std::ranges::copy(rest, restStart).out;
    if (hasMark) {
        *restStart = '.';
    } else if (rest.starts_with('.')) {
        return gap;
    }
    double value = 0;
    // A number out of range is read as 0 or as infinity.
    return fast_float::from_chars(plain.data(), end, value).ptr == end ? value : gap;
}

bool spellsInfinity(std::string_view text) {
    const QByteArrayView word(text);
    return word.compare("inf", Qt::CaseInsensitive) == 0 ||
           word.compare("infinity", Qt::CaseInsensitive) == 0;
}

NumberReading readAsciiNumber(std::string_view text) {
    NumberReading reading;
    // Shift_JIS has the yen sign where ASCII has the backslash.
    char sign = takePrefix(text, "+-");
    const bool hasCurrency = takePrefix(text, "$\\") || takeSuffix(text, '$');
    if (hasCurrency && !sign) {
        sign = takePrefix(text, "+-");
    }
    reading.percent = !hasCurrency && takeSuffix(text, '%');
    if (text.empty()) {
        return {};
    }
    const double direction = sign == '-' ? -1 : 1;
    if (!isAsciiDigit(text.front()) && spellsInfinity(text)) {
        reading.withPoint = reading.withComma = direction * infinite;
        return reading;
    }
    bool hasMark = false;
    reading.decorated = hasCurrency;
    for (const char c : text) {
        hasMark |= c == '.' || c == ',';
        reading.decorated |= c == ' ' || c == '\'';
    }
    reading.withPoint = direction * unsignedValue(text, '.');
    reading.withComma = hasMark ? direction * unsignedValue(text, ',') : reading.withPoint;
    return reading;
}

/// The quick way for most cells: plain ASCII with no point that could be a thousands separator.
std::optional<NumberReading> readPlainNumber(std::string_view cell) {
    const std::size_t point = cell.find('.');
    const bool hasPoint = point != std::string_view::npos;
    if (cell.empty() || !isAsciiDigit(cell.back()) || (hasPoint && digitsAt(cell, point + 1) == 3)) {
        return std::nullopt;
    }
    double value = 0;
    const char* const end = cell.data() + cell.size();
    if (fast_float::from_chars(cell.data(), cell.data() + cell.size(), value).ptr != end ||
        std::isinf(value)) {
        return std::nullopt;
    }
    return NumberReading{.withPoint = value, .withComma = hasPoint ? gap : value};
}

} // namespace

NumberReading readNumber(std::string_view cell) {
    if (const std::optional<NumberReading> plain = readPlainNumber(cell)) {
        return *plain;
    }
    if (cell.size() > longestNumber) {
        return {};
    }
    if (std::ranges::all_of(cell, [](unsigned char c) { return c < 0x80; })) {
        return readAsciiNumber(cell);
    }
    NumberReading reading = readAsciiNumber(asciiForm(cell));
    reading.decorated = true;
    return reading;
}

} // namespace sentei::app
