#pragma once

#include "app/drills/drawing.h"
#include "core/tree/weakest_link.h"

namespace sentei::drills {

// What the kinds about trees share. Each of the lists is defined in a file of its own.

std::vector<Kind> impurityKinds();
std::vector<Kind> treeSplitKinds();
std::vector<Kind> treePruningKinds();
std::vector<Kind> subtreeKinds();
std::vector<Kind> surrogateKinds();
std::vector<Kind> treeEnsembleKinds();

/// A draw without an answer, which `makeQuestion` throws away.
inline Question unsuitableDraw() {
    return {};
}

/// The rows in each of the classes A, B, …
using ClassRows = std::vector<double>;

/// Group g has x = g + 1, and so many rows in each class.
Sample groupedClasses(const std::vector<ClassRows>& groups);

/// Rows with x = 1, 2, … and these targets.
Sample numberedRows(const std::vector<double>& targets);

/// The columns as the lines of a table, since they are few and the rows are short.
ui::Figure rowsFigure(const std::vector<Column>& columns);

/// Opens a lab on all of the sample's rows.
ShowMe onSample(const Sample& sample, std::map<QString, ui::Value> values, const QString& readout);

/// A tree grown down to single rows, with its pruning path.
struct GrownPath {
    Sample sample;
    Tree tree;
    PruningPath path;
};

GrownPath growWithPath(const Sample& sample);

/// Neighbouring bands of x favour different classes, so each becomes a leaf and every branch saves errors.
Sample drawClassBands(Random& random, int bands);

/// Opens the pruning lab on that tree.
ShowMe showPruned(const GrownPath& grown, double alpha, const QString& readout);

/// For a number to type, where a slip may be harmless in some draws that are worth asking.
Question withoutHarmlessSlips(Question question);

} // namespace sentei::drills
