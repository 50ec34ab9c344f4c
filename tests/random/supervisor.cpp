#include "tests/random/supervisor.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>

#include <map>

namespace sentei::test {
namespace {

struct Tally {
    int actions = 0;
    std::map<QString, int> byPlace;
    std::map<QString, int> byKind;
};

QStringList argumentsOf(const SittingPlan& plan) {
    QStringList arguments{"--seed", QString::number(plan.seed), "--actions", QString::number(plan.actions)};
    return plan.hurried ? arguments << "--hurry" : arguments;
}

/// Empty if the sitting went well.
QString failureOf(const SittingPlan& plan, Tally& tally) {
    // Under the sanitizers, the slowest view takes minutes.
    constexpr int patienceMs = 600'000;
    constexpr int linesShown = 25;
    const QTemporaryDir folder;
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QCoreApplication::applicationFilePath(), argumentsOf(plan) << "--one-sitting");
    QStringList lines;
    while (process.waitForReadyRead(patienceMs)) {
        while (process.canReadLine()) {
            lines << QString::fromUtf8(process.readLine());
            ++tally.actions;
            ++tally.byPlace[lines.last().section(u'\t', 0, 0)];
            ++tally.byKind[lines.last().section(u'\t', 1, 1)];
        }
    }
    const bool hangs = process.state() != QProcess::NotRunning;
    if (hangs) {
        process.kill();
        process.waitForFinished();
    } else if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0 &&
               lines.size() >= plan.actions) {
        return {};
    }
    return QStringLiteral("Seed %1 %2 at action %3. The last actions:\n%4Replay: %5 %6\n\n")
        .arg(QString::number(plan.seed), hangs ? "hangs" : "fails", QString::number(lines.size()),
             lines.mid(lines.size() - linesShown).join(QString()), QCoreApplication::applicationFilePath(),
             argumentsOf(plan).join(u' '));
}

void printShares(QTextStream& out, const std::map<QString, int>& counts, int total) {
    for (const auto& [name, count] : counts) {
        out << QString::asprintf("%7d %5.1f%%  ", count, 100.0 * count / total) << name << '\n';
    }
    out << '\n';
}

} // namespace

int supervise(const SittingPlan& whole) {
    QTextStream out(stdout);
    Tally tally;
    int failures = 0;
    SittingPlan plan = whole;
    for (int left = whole.actions; left > 0; left -= plan.actions, ++plan.seed) {
        plan.actions = std::min(left, SittingPlan::mostActions);
        const QString failure = failureOf(plan, tally);
        failures += failure.isEmpty() ? 0 : 1;
        out << failure << Qt::flush;
    }
    printShares(out, tally.byPlace, tally.actions);
    printShares(out, tally.byKind, tally.actions);
    QStringList missed = allPlaces();
    missed.removeIf([&](const QString& place) { return tally.byPlace.contains(place); });
    if (!missed.isEmpty()) {
        out << "Not reached: " << missed.join(u' ') << '\n';
    }
    out << "Actions: " << tally.actions << ". Failed sittings: " << failures << ".\n";
    return failures;
}

} // namespace sentei::test
