#include "core/linear/normal_envelope.h"

#include "core/data/cancelled.h"
#include "core/data/moments.h"
#include "core/data/random.h"
#include "core/linear/detail/tail_probability.h"

#include <algorithm>
#include <cmath>

namespace sentei {
namespace {

std::vector<double> sortedNormalSample(int count, Random& random) {
    std::vector<double> values(count);
    std::ranges::generate(values, [&] { return random.normal(); });
    const double centre = mean(values);
    const double scale = deviation(values);
    std::ranges::transform(values, values.begin(), [&](double value) { return (value - centre) / scale; });
    std::ranges::sort(values);
    return values;
}

std::vector<Interval> simulatedBand(int count, std::uint64_t seed, const std::stop_token& stop) {
    const int tries = std::clamp(1'000'000 / count, 100, 400);
    Random random(seed);
    std::vector<std::vector<double>> drawsByRank(count, std::vector<double>(tries));
    for (int attempt = 0; attempt < tries; ++attempt) {
        throwIfStopped(stop);
        const std::vector<double> sample = sortedNormalSample(count, random);
        for (int rank = 0; rank < count; ++rank) {
            drawsByRank[rank][attempt] = sample[rank];
        }
    }

    std::vector<double> centres(count);
    std::vector<double> scales(count);
    std::vector<double> furthest(tries);
    for (int rank = 0; rank < count; ++rank) {
        centres[rank] = mean(drawsByRank[rank]);
        scales[rank] = deviation(drawsByRank[rank]);
        for (int attempt = 0; attempt < tries; ++attempt) {
            const double distance = std::abs(drawsByRank[rank][attempt] - centres[rank]) / scales[rank];
            furthest[attempt] = std::max(furthest[attempt], distance);
        }
    }
    std::ranges::sort(furthest);
    const double width = furthest[tries * 95 / 100];

    std::vector<Interval> band(count);
    for (int rank = 0; rank < count; ++rank) {
        band[rank] = {centres[rank] - width * scales[rank], centres[rank] + width * scales[rank]};
    }
    return band;
}

} // namespace

NormalEnvelope normalEnvelope(int count, std::uint64_t seed, const std::stop_token& stop) {
    NormalEnvelope envelope;
    const double offset = count <= 10 ? 0.375 : 0.5;
    for (int rank = 1; rank <= count; ++rank) {
        envelope.scores.push_back(detail::normalQuantile((rank - offset) / (count + 1 - 2 * offset)));
    }
    if (count >= 3) {
        envelope.band = simulatedBand(count, seed, stop);
    }
    return envelope;
}

} // namespace sentei
