#include "tests/support/test.h"
#include "widgets/controls/control.h"
#include "widgets/controls/control_panel.h"
#include "widgets/theme/theme.h"

#include <QLabel>

namespace sentei::ui {
namespace {

class SteadyNoteTest : public QObject {
    Q_OBJECT

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        layouts_ += event->type() == QEvent::LayoutRequest ? 1 : 0;
        return false;
    }

private:
    int layouts_ = 0;

private slots:
    void onlyANewHeightLaysTheControlOutAgain() {
        const std::unique_ptr<Control> control(
            Control::create({.id = "on", .type = Parameter::Type::Toggle}));
        control->setStyleSheet(windowStyleSheet(14));
        control->show();
        control->installEventFilter(this);
        const auto heightWith = [&](const QString& note) {
            layouts_ = 0;
            control->setState(true, {.note = note});
            QCoreApplication::sendPostedEvents();
            QCoreApplication::sendPostedEvents();
            control->resize(200, control->heightForWidth(200));
            return control->height();
        };
        const int bare = heightWith({});
        const int withLine = heightWith("cp=0.1");
        QVERIFY(withLine > bare);
        QCOMPARE(heightWith("cp=0.025"), withLine);
        QCOMPARE(layouts_, 0);

        const QList<QLabel*> labels = control->findChildren<QLabel*>();
        const auto label = std::ranges::find(labels, QString("cp=0.025"), &QLabel::text);
        QVERIFY(label != labels.end() && (*label)->isVisible());
        QCOMPARE((*label)->size(), QSize(control->width(), (*label)->sizeHint().height()));

        QVERIFY(heightWith("cp=0.1\nalpha=2") > withLine);
        const int small = (*label)->height();
        control->setStyleSheet(windowStyleSheet(28));
        heightWith("cp=0.1\nalpha=2");
        QVERIFY((*label)->height() > small);
        control->setStyleSheet(windowStyleSheet(14));
        QCOMPARE(heightWith({}), bare);
    }

    /// Each height makes the scroll bar come or go at some point, and with it the width that the text wraps
    /// to.
    void aPanelSettlesAtEveryHeight() {
        ControlPanel panel;
        panel.setStyleSheet(windowStyleSheet(14));
        panel.addControl({.id = "on", .type = Parameter::Type::Toggle, .label = "On"}, false);
        panel.setNotices({QString("A tip of a few lines. ").repeated(12), QString("A notice. ").repeated(9)});
        panel.show();
        for (int height = 320; height > 100; --height) {
            panel.resize(panel.width(), height);
            for (int round = 0; round < 4; ++round) {
                QCoreApplication::sendPostedEvents();
            }
            for (const QLabel* label : panel.findChildren<QLabel*>("notice-text")) {
                QCOMPARE(label->height(), label->heightForWidth(label->width()));
            }
        }
    }

    void noticesWrapAndANewNumberInOneLeavesThePanelAlone() {
        ControlPanel panel;
        panel.setStyleSheet(windowStyleSheet(14));
        panel.show();
        panel.widget()->installEventFilter(this);
        const auto show = [&](const QStringList& notices) {
            layouts_ = 0;
            panel.setWide(false);
            panel.setNotices(notices);
            for (int round = 0; round < 3; ++round) {
                QCoreApplication::sendPostedEvents();
            }
            QList<QLabel*> labels = panel.findChildren<QLabel*>("notice-text");
            labels.removeIf([](const QLabel* label) { return !label->isVisible(); });
            return labels;
        };
        const QString tips = QString("A tip of several lines. ").repeated(6);
        const QList<QLabel*> labels = show({tips, "3 rows"});
        QCOMPARE(labels.size(), 2);
        QVERIFY(labels[0]->height() >= 3 * labels[1]->height());
        QCOMPARE(labels[0]->height(), labels[0]->heightForWidth(labels[0]->width()));

        QCOMPARE(show({tips, "4 rows"}).back()->text(), "4 rows");
        QCOMPARE(layouts_, 0);
        QCOMPARE(show({"4 rows"}).size(), 1);
        QCOMPARE(labels[0]->height(), labels[1]->height());

        show({QString("a_long_name").repeated(6)});
        QVERIFY(labels[0]->height() >= 2 * labels[1]->height());
    }
};

} // namespace

SENTEI_TEST(SteadyNoteTest)

} // namespace sentei::ui

#include "steady_note_test.moc"
