#include "app/cli/progress_line.h"
#include "tests/support/test.h"

#include <sstream>

namespace sentei::test {
namespace {

class ProgressLineTest : public QObject {
    Q_OBJECT

private slots:
    void showsLifeWithoutBeingToldAndLeavesNothingBehind() {
        std::ostringstream terminal;
        {
            app::ProgressLine line(terminal);
            const auto shown = [&] {
                const auto lock = line.makeWay();
                return QString::fromStdString(terminal.str());
            };
            QTRY_VERIFY(shown().contains("Working · "));
            line.setStep("Growing\ntrees", 0.25);
            QTRY_VERIFY(shown().contains("Growing trees 25% · "));
        }
        QVERIFY(terminal.str().ends_with("\r\x1b[K"));
    }
};

} // namespace

SENTEI_TEST(ProgressLineTest)

} // namespace sentei::test

#include "progress_line_test.moc"
