#pragma once

#include "core/data/random.h"
#include "core/linear/intervals.h"

#include <cstdint>
#include <stop_token>
#include <vector>

namespace sentei {

// The normal Q–Q plot of standardised residuals (Atkinson 1985, Plots, Transformations and Regression).

struct NormalEnvelope {
    /// Where each of N sorted values is plotted: Φ⁻¹((i − a)/(N + 1 − 2a)), with a = ⅜ up to N = 10 and ½
    /// beyond, as in R's `qqnorm`.
    std::vector<double> scores;
    /// For each of them, its mean ± c deviations over simulated normal samples, each centred and scaled to a
    /// mean square of 1. c is such that 95% of the samples lie *wholly* inside. Empty under N = 3.
    std::vector<Interval> band;
};

/// The simulation behind an envelope, in batches of samples.
class EnvelopeSimulation {
public:
    static constexpr int batchCount = 20;

    EnvelopeSimulation(int count, std::uint64_t seed) : count_(count), random_(seed) {}

    /// Throws `Cancelled` once `stop` is requested, and keeps the batches that are done.
    void runTo(int batches, const std::stop_token& stop = {});
    int batchesDone() const { return batchesDone_; }
    /// Of the first so many batches, 1 … `batchesDone()`. With all of them it is `normalEnvelope`.
    NormalEnvelope envelope(int batches) const;

private:
    int samplesIn(int batches) const;

    int count_;
    Random random_;
    int batchesDone_ = 0;
    /// Each is centred, scaled and sorted.
    std::vector<std::vector<double>> samples_;
};

/// Throws `Cancelled` once `stop` is requested.
NormalEnvelope normalEnvelope(int count, std::uint64_t seed, const std::stop_token& stop = {});

} // namespace sentei
