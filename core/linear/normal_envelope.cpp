#include "core/linear/normal_envelope.h"

#include "core/data/cancelled.h"
#include "core/data/detail/standardise.h"
#include "core/data/moments.h"
#include "core/data/parallel_for.h"
#include "core/linear/detail/tail_probability.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>

namespace sentei {
namespace {

std::vector<Interval> bandAround(std::span<const std::vector<double>> samples) {
    const auto count = static_cast<int>(samples.front().size());
    std::vector<double> centres(count);
    std::vector<double> scales(count);
    parallelFor(count, [&](int rank) {
        std::vector<double> draws(samples.size());
        std::ranges::transform(samples, draws.begin(), [rank](const auto& sample) { return sample[rank]; });
        centres[rank] = mean(draws);
        scales[rank] = deviation(draws);
    });

    std::vector<double> furthest(samples.size());
    for (std::size_t index = 0; index < samples.size(); ++index) {
        for (int rank = 0; rank < count; ++rank) {
            const double distance = std::abs(samples[index][rank] - centres[rank]) / scales[rank];
            furthest[index] = std::max(furthest[index], distance);
        }
    }
    std::ranges::sort(furthest);
    const double width = furthest[samples.size() * 95 / 100];

    std::vector<Interval> band(count);
    for (int rank = 0; rank < count; ++rank) {
        band[rank] = {centres[rank] - width * scales[rank], centres[rank] + width * scales[rank]};
    }
    return band;
}

} // namespace

int EnvelopeSimulation::samplesIn(int batches) const {
    constexpr int fewestForBand = 10;
    return count_ < 3
               ? 0
               : std::max(std::clamp(1'000'000 / count_, 100, 400) * batches / batchCount, fewestForBand);
}

void EnvelopeSimulation::runTo(int batches, const std::stop_token& stop) {
    for (; batchesDone_ < batches; ++batchesDone_) {
        throwIfStopped(stop);
        std::vector batch(samplesIn(batchesDone_ + 1) - samples_.size(), std::vector<double>(count_));
        for (std::vector<double>& sample : batch) {
            std::ranges::generate(sample, [this] { return random_.normal(); });
        }
        parallelFor(static_cast<int>(batch.size()), [&](int index) {
            detail::standardise(batch[index]);
            std::ranges::sort(batch[index]);
        });
        std::ranges::move(batch, std::back_inserter(samples_));
    }
}

NormalEnvelope EnvelopeSimulation::envelope(int batches) const {
    NormalEnvelope result;
    const double offset = count_ <= 10 ? 0.375 : 0.5;
    for (int rank = 1; rank <= count_; ++rank) {
        result.scores.push_back(detail::normalQuantile((rank - offset) / (count_ + 1 - 2 * offset)));
    }
    if (!samples_.empty()) {
        result.band = bandAround(std::span(samples_).first(samplesIn(batches)));
    }
    return result;
}

NormalEnvelope normalEnvelope(int count, std::uint64_t seed, const std::stop_token& stop) {
    EnvelopeSimulation simulation(count, seed);
    simulation.runTo(EnvelopeSimulation::batchCount, stop);
    return simulation.envelope(EnvelopeSimulation::batchCount);
}

} // namespace sentei
