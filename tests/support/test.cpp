#include "tests/support/test.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

#include <map>

namespace sentei::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> byFileStem;
    return byFileStem;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) {
    return suites().emplace(QFileInfo(sourceFile).baseName(), factory).second;
}

QString inputPath(const QString& name) {
    return QStringLiteral(SENTEI_TEST_INPUTS "/") + name;
}

QByteArray distanceReport(double actual, double expected, double tolerance) {
    if (std::abs(actual - expected) <= tolerance) {
        return {};
    }
    return QByteArray::number(actual, 'g', 17) + " is not within " + QByteArray::number(tolerance) + " of " +
           QByteArray::number(expected, 'g', 17);
}

} // namespace sentei::test

/// Usage: PROGRAM [FILE_STEM [Qt Test's arguments]]. With no stem, every suite runs.
int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // On a crash Qt Test would attach a debugger, which can hang for minutes.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    qputenv("LANGUAGE", "en");
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    // Each suite starts with no settings, and shares none with those that run beside it.
    QApplication::setOrganizationName(QStringLiteral("Sentei"));
    QApplication::setApplicationName(QApplication::applicationName() + wanted);
    QSettings().clear();
    int ran = 0;
    int failed = 0;
    for (const auto& [stem, makeSuite] : sentei::test::suites()) {
        if (wanted.isEmpty() || wanted == stem) {
            failed += QTest::qExec(makeSuite().get(), arguments);
            ++ran;
        }
    }
    return ran == 0 || failed > 0 ? 1 : 0;
}
