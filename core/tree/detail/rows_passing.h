#pragma once

#include "core/data/detail/wide_vectors.h"

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace sentei::detail {

/// For each byte, the places of its set bits, rising, and then zeros.
inline constexpr auto placesOfBits = [] {
    std::array<std::array<std::uint16_t, 8>, 256> places{};
    for (unsigned byte = 0; byte < places.size(); ++byte) {
        for (unsigned bits = byte, found = 0; bits != 0; bits &= bits - 1) {
            places[byte][found++] = static_cast<std::uint16_t>(std::countr_zero(bits));
        }
    }
    return places;
}();

/// Lists those of the eight rows from `first` whose byte of `passes` is 1, not 0, and gives their count. It
/// writes all eight places, so that nothing branches.
inline int listPassingOfEight(int first, std::uint64_t passes, std::span<int, 8> list) {
    static_assert(std::endian::native == std::endian::little);
    // The product has each byte's lowest bit in its own place of the top byte.
    const std::uint64_t bits = passes * 0x0102040810204080 >> 56;
    for (std::size_t place = 0; place < list.size(); ++place) {
        list[place] = first + placesOfBits[bits][place];
    }
    return std::popcount(bits);
}

/// Those of the rows 0 … count − 1 that pass the test, rising. At most `most` may.
template <class Test>
std::vector<int> rowsPassing(std::size_t count, int most, Test test) {
    // A block is tested whole before any row is listed, so a plain test becomes vector instructions.
    constexpr std::size_t blockSize = 256;
    using Eights = std::array<std::uint64_t, blockSize / 8>;
    std::vector<int> rows(most + 8);
    const std::span list = rows;
    rows.resize(onWideVectors([=](auto /*lanes*/) {
        std::size_t found = 0;
        const auto listBlock = [&](std::size_t first, std::size_t size) {
            std::array<std::uint8_t, blockSize> passes{};
            for (std::size_t offset = 0; offset < size; ++offset) {
                passes[offset] = static_cast<std::uint8_t>(test(first + offset));
            }
            for (auto row = static_cast<int>(first);
                 const std::uint64_t eight : std::bit_cast<Eights>(passes)) {
                found += listPassingOfEight(row, eight, list.subspan(found).template first<8>());
                row += 8;
            }
        };
        std::size_t first = 0;
        for (; first + blockSize <= count; first += blockSize) {
            listBlock(first, blockSize);
        }
        listBlock(first, count - first);
        return found;
    }));
    return rows;
}

} // namespace sentei::detail
