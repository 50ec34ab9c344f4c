#pragma once

namespace sentei::fsrs {

// The Free Spaced Repetition Scheduler, version 6, with its published default weights.

enum class Grade { Again = 1, Hard, Good, Easy };

struct Memory {
    /// The days that it takes for the chance of recall to fall to 90%.
    double stability = 0;
    /// From 1 to 10.
    double difficulty = 0;
};

Memory firstMemory(Grade grade);
/// After a review `days` whole days since the last one; 0 is the same day.
Memory nextMemory(const Memory& memory, int days, Grade grade);

double recallChance(const Memory& memory, double days);
/// Whole days, one at least, until the chance of recall is 90%.
int intervalDays(const Memory& memory);

} // namespace sentei::fsrs
