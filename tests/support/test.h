#pragma once

#include <QObject>
#include <QString>
#include <QTest>

#include <cmath>
#include <memory>

namespace sentei::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory factory);

/// The path of a file in tests/inputs.
QString inputPath(const QString& name);

/// Empty when |actual − expected| ≤ tolerance; otherwise the two values in full.
QByteArray distanceReport(double actual, double expected, double tolerance);

} // namespace sentei::test

/// Makes a Qt Test class the suite that ctest runs for this file.
#define SENTEI_TEST(Suite)                                                                                   \
    [[maybe_unused]] const bool registered##Suite = sentei::test::registerSuite(                             \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });

/// Fails unless `actual` is within the absolute `tolerance` of `expected`.
#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const QByteArray nearReport = sentei::test::distanceReport(actual, expected, tolerance);             \
        QVERIFY2(nearReport.isEmpty(), (#actual ": " + nearReport).constData());                             \
    } while (false)
