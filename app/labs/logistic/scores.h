#pragma once

#include "app/labs/common/split_sample.h"
#include "app/labs/logistic/lab.h"
#include "core/data/class_scores.h"

#include <stop_token>
#include <vector>

// A classifier's probabilities for some rows, and the figures that judge them.

namespace sentei::labs::logistic_lab {

struct ClassScores {
    /// Of the held-out rows or, if there are none, of the training rows.
    ClassScores(Column classes, std::vector<double> given, bool areHeldOut);

    Column target;
    /// Of the positive class.
    std::vector<double> probabilities;
    bool isTest;
    std::vector<RocPoint> roc;
    double auc;
    QStringList notices;

    Outcomes at(double threshold) const { return outcomesAt(target, probabilities, threshold); }

    /// A style, a readout or a formula, marked as a test result if these are.
    template <typename Item>
    Item result(const Item& item) const {
        return isTest ? testResult(item) : item;
    }
};

/// By maximum likelihood or, where separation leaves that no maximum, by a slight ridge. No cell is a gap.
ClassScores logisticScores(const Sample& train, const Sample& test, const std::stop_token& stop);

/// The two classes' histograms, back to back, with the threshold to drag.
Plot scoresPlot(const ClassScores& scores, double threshold);
Figure confusionFigure(const ClassScores& scores, const Outcomes& outcomes);
/// Accuracy, precision, recall, specificity and AUC, and the four counts.
std::vector<Readout> outcomeReadouts(const ClassScores& scores, const Outcomes& outcomes);
/// "recall = 12 / 16 = 0.75".
QString shareValues(const QString& name, int part, int whole);

} // namespace sentei::labs::logistic_lab
