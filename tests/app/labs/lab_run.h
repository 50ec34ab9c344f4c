#pragma once

#include "app/labs/kit/lab.h"

namespace sentei::test {

/// A lab at one scene, with its final Frame.
struct LabRun {
    /// `settings` are as for `--set`. `table` is a file in tests/inputs or a bundled name.
    explicit LabRun(const QString& id, const QStringList& settings = {}, const QString& table = {});

    void perform(const ui::Gesture& gesture);

    /// These throw `std::out_of_range` for an id that the frame lacks.
    double number(const QString& readout) const;
    std::vector<double> list(const QString& readout) const;
    QString text(const QString& readout) const;
    const ui::Figure& figure(const QString& id) const;
    const ui::Plot& plot(const QString& id) const { return std::get<ui::Plot>(figure(id).content); }

    labs::Lab lab;
    labs::Scene scene;
    ui::Frame frame;
};

/// The opening scene, in each `view` that the lab has.
std::vector<labs::Scene> everyView(const labs::Lab& lab);

} // namespace sentei::test
