#include "core/study/fsrs.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sentei::fsrs {
namespace {

constexpr std::array w{0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001,  1.8722, 0.1666, 0.796,
                       1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};
constexpr double leastStability = 0.001;
constexpr double mostStability = 36500;

int stepsAboveGood(Grade grade) {
    return static_cast<int>(grade) - static_cast<int>(Grade::Good);
}

double firstDifficulty(Grade grade) {
    return w[4] - std::exp(w[5] * (static_cast<int>(grade) - 1)) + 1;
}

double nextDifficulty(double difficulty, Grade grade) {
    const double moved = difficulty - w[6] * stepsAboveGood(grade) * (10 - difficulty) / 9;
    return std::clamp(std::lerp(moved, firstDifficulty(Grade::Easy), w[7]), 1.0, 10.0);
}

double nextStability(const Memory& memory, int days, Grade grade) {
    const auto [stability, difficulty] = memory;
    if (days == 0) {
        const double growth = std::exp(w[17] * (stepsAboveGood(grade) + w[18])) * std::pow(stability, -w[19]);
        return stability * (grade == Grade::Again ? growth : std::max(growth, 1.0));
    }
    const double forgotten = 1 - recallChance(memory, days);
    if (grade == Grade::Again) {
        return std::min(w[11] * std::pow(difficulty, -w[12]) * (std::pow(stability + 1, w[13]) - 1) *
                            std::exp(w[14] * forgotten),
                        stability / std::exp(w[17] * w[18]));
    }
    const double ease = (grade == Grade::Hard ? w[15] : 1) * (grade == Grade::Easy ? w[16] : 1);
    return stability * (1 + std::exp(w[8]) * (11 - difficulty) * std::pow(stability, -w[9]) *
                                std::expm1(w[10] * forgotten) * ease);
}

} // namespace

Memory firstMemory(Grade grade) {
    return {w.at(static_cast<int>(grade) - 1), std::clamp(firstDifficulty(grade), 1.0, 10.0)};
}

Memory nextMemory(const Memory& memory, int days, Grade grade) {
    return {std::clamp(nextStability(memory, days, grade), leastStability, mostStability),
            nextDifficulty(memory.difficulty, grade)};
}

double recallChance(const Memory& memory, double days) {
    const double factor = std::pow(0.9, -1 / w[20]) - 1;
    return std::pow(1 + factor * days / memory.stability, -w[20]);
}

int intervalDays(const Memory& memory) {
    return std::max(1, static_cast<int>(std::lround(memory.stability)));
}

} // namespace sentei::fsrs
