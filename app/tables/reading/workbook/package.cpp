#include "app/tables/reading/workbook/package.h"

#include "app/common/translation.h"
#include "app/tables/table_limits.h"
#include "core/data/cancelled.h"

#include <QtEndian>

#include <algorithm>
#include <charconv>
#include <orcus/sax_parser.hpp>

namespace sentei::app {
namespace {

/// The sum of the sizes in a zip file's directory. liborcus allocates each unchecked, and does not tell them.
std::int64_t declaredSizeOf(QByteArrayView zip) {
    const auto field = [&](qsizetype at, qsizetype bytes) -> std::int64_t {
        if (at < 0 || at + bytes > zip.size()) {
            throw damagedWorkbook();
        }
        return bytes == 2 ? qFromLittleEndian<quint16>(zip.data() + at)
                          : qFromLittleEndian<quint32>(zip.data() + at);
    };
    const qsizetype end = zip.lastIndexOf("PK\5\6");
    if (end < 0) {
        throw damagedWorkbook();
    }
    // The offsets are those of PKWARE's APPNOTE, 4.3.12 and 4.3.16.
    constexpr std::int64_t entrySignature = 0x02014b50;
    std::int64_t size = 0;
    for (qsizetype at = field(end + 16, 4); field(at, 4) == entrySignature;
         at += 46 + field(at + 28, 2) + field(at + 30, 2) + field(at + 32, 2)) {
        size += std::max(field(at + 20, 4), field(at + 24, 4));
    }
    return size;
}

// liborcus names the functions, and calls them through a template.
// NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
class SaxRelay : public orcus::sax_handler {
public:
    SaxRelay(const XmlHandlers& handlers, std::function<void(std::int64_t)> reached)
        : handlers_(handlers), reached_(std::move(reached)) {}

    bool isComplete() const { return elements_ > 0 && depth_ == 0; }

    void end_declaration(std::string_view /*name*/) { tag_.attributes.clear(); }

    void attribute(const orcus::sax::parser_attribute& found) {
        // No workbook has more, and each takes more room here than in the file.
        constexpr std::size_t mostAttributes = 1000;
        if (tag_.attributes.size() < mostAttributes) {
            tag_.attributes.emplace_back(found.name, found.value);
        }
    }

    void start_element(const orcus::sax::parser_element& element) {
        constexpr int elementsBetweenReports = 50'000;
        if (++elements_ % elementsBetweenReports == 0) {
            reached_(element.begin_pos);
        }
        ++depth_;
        tag_.name = element.name;
        if (skippedDepth_ == 0 && !handlers_.open(tag_)) {
            skippedDepth_ = depth_;
        }
        tag_.attributes.clear();
    }

    void characters(std::string_view text, bool /*transient*/) const {
        if (skippedDepth_ == 0) {
            handlers_.text(text);
        }
    }

    void end_element(const orcus::sax::parser_element& element) {
        if (skippedDepth_ == 0) {
            handlers_.close(element.name);
        } else if (skippedDepth_ == depth_) {
            skippedDepth_ = 0;
        }
        --depth_;
    }

private:
    const XmlHandlers& handlers_;
    std::function<void(std::int64_t)> reached_;
    XmlTag tag_;
    int elements_ = 0;
    int depth_ = 0;
    int skippedDepth_ = 0;
};
// NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

} // namespace

UserError damagedWorkbook() {
    return UserError(App::tr(
        "This is a damaged workbook, or a zip file of another kind. Unpack a zip file first; download a workbook again, or save it anew as xlsx, ods or CSV."));
}

void checkUnpackedSize(std::int64_t bytes) {
    if (bytes > maxFileBytes) {
        throw UserError(
            App::tr("Unpacked, the workbook is past the limit of 200 MB. Save the sheet as CSV."));
    }
}

std::string_view XmlTag::operator[](std::string_view attribute) const {
    const auto found = std::ranges::find(attributes, attribute, [](const auto& pair) { return pair.first; });
    return found == attributes.end() ? std::string_view() : found->second;
}

int XmlTag::count(std::string_view attribute, int otherwise) const {
    const std::string_view text = (*this)[attribute];
    int number = -1;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number < 0 ? otherwise : number;
}

Package::Package(QByteArrayView bytes, const ReadProgress& progress)
    : progress_(progress), stream_(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()),
      archive_(&stream_), unpackedSize_(declaredSizeOf(bytes)) {
    checkUnpackedSize(unpackedSize_);
    try {
        archive_.load();
    } catch (const orcus::zip_error&) {
        throw damagedWorkbook();
    }
}

bool Package::has(std::string_view part) const {
    for (std::size_t entry = 0; entry < archive_.get_file_entry_count(); ++entry) {
        if (archive_.get_file_entry_name(entry) == part) {
            return true;
        }
    }
    return false;
}

void Package::read(std::string_view part, const XmlHandlers& handlers) {
    SaxRelay relay(handlers, [this](std::int64_t offset) {
        throwIfStopped(progress_.stop);
        progress_.report(
            std::min(1.0, static_cast<double>(bytesRead_ + offset) / static_cast<double>(unpackedSize_)));
    });
    std::vector<unsigned char> xml;
    try {
        if (!archive_.read_file_entry(part, xml) || xml.empty()) {
            throw damagedWorkbook();
        }
        // Many sheets could name one part.
        checkUnpackedSize(bytesRead_ + std::ssize(xml));
        // liborcus ends the buffer with a null character, on which its parser can stop.
        orcus::sax_parser(reinterpret_cast<const char*>(xml.data()), xml.size() - 1, relay).parse();
    } catch (const orcus::zip_error&) {
        throw damagedWorkbook();
    } catch (const orcus::general_error&) {
        throw damagedWorkbook();
    }
    if (!relay.isComplete()) {
        throw damagedWorkbook();
    }
    bytesRead_ += std::ssize(xml);
}

} // namespace sentei::app
