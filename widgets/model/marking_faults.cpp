#include "widgets/model/marking_faults.h"

#include "widgets/model/marked_text.h"
#include "widgets/model/maths_tree.h"

#include <QRegularExpression>

namespace sentei::ui {
namespace {

QString faultOfSymbol(const QString& text) {
    if (QStringView(u"()[]{}⌊⌋⌈⌉⟨⟩|‖").contains(text)) {
        return "an unbalanced " + text;
    }
    if (QStringView(u"^_√").contains(text)) {
        return "nothing after " + text;
    }
    return text == u"\\" ? "TeX" : "";
}

void addFaultsOf(const MathsNode& node, QStringList& faults) {
    using Kind = MathsNode::Kind;
    if (node.kind == Kind::Symbol) {
        faults << faultOfSymbol(node.text);
    }
    if (node.kind == Kind::Brackets && node.text == u"[]" && node.parts[0].parts.size() > 2 &&
        node.parts[0].parts[0].text == u"[]" && node.parts[0].parts[1].kind == Kind::Punctuation) {
        faults << "a ragged matrix";
    }
    for (const MathsNode& part : node.parts) {
        addFaultsOf(part, faults);
    }
}

QStringList faultsOfMaths(const QString& source) {
    // After a slash and one run of factors, with no space: a/b·c, or a/b/c.
    static const QRegularExpression ambiguous(
        QStringLiteral(R"(/ ?(?:[^\s()\[\]+−=,·×/]|(\((?:[^()]|(?1))*\)))++(?:·|×(?!10)| ?/))"));
    QStringList faults;
    addFaultsOf(parseMaths(source), faults);
    if (source.contains(ambiguous)) {
        faults << "an ambiguous fraction";
    }
    faults.removeAll(QString());
    return faults;
}

} // namespace

QStringList markingFaults(const QString& marked) {
    static const QRegularExpression escaped(QStringLiteral(R"(\\[$`\\])"));
    QStringList faults;
    for (const TextRun& run : runsOf(QString(marked).remove(escaped))) {
        if (run.kind == TextRun::Kind::Maths) {
            for (const QString& fault : faultsOfMaths(run.text)) {
                faults << fault + " in $" + run.text + u'$';
            }
        } else if (run.kind == TextRun::Kind::Words && (run.text.contains(u'$') || run.text.contains(u'`'))) {
            faults << "an unclosed mark in " + run.text;
        }
    }
    return faults;
}

} // namespace sentei::ui
