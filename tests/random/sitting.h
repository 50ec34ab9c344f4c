#pragma once

#include <QStringList>

namespace sentei::test {

/// One start of the program, with no settings and no history, and what is done in it.
struct SittingPlan {
    static constexpr int mostActions = 600;

    unsigned seed = 0;
    int actions = mostActions;
    /// Acts without waiting for work to finish. What happens then depends on timing as well as the seed.
    bool hurried = false;
};

/// Every lab, every lesson as `lesson:LAB`, and the `studyPlaces`.
QStringList allPlaces();

/// Works the window at random, with the current folder for its files. It prints each action first, as a
/// line of its place, its kind and its target between tabs, and aborts at the first fault.
void sit(const SittingPlan& plan);

} // namespace sentei::test
