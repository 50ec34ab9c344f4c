#pragma once

#include <QByteArray>
#include <QString>

// A fuzzer that uses this also gets a mutator that knows JSON.

namespace sentei::test {

/// Writes the bytes to a file that is alone in a temporary folder, and gives its path.
QString fileHolding(const QByteArray& bytes);

} // namespace sentei::test
