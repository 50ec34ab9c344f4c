#include "tests/app/window/driven_window.h"

#include "app/labs/catalogue.h"
#include "widgets/controls/control.h"

#include <QAction>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QTest>

namespace sentei::test {

DrivenWindow::DrivenWindow(const QString& lab) : MainWindow(app::openingSceneOf(labs::labNamed(lab))) {
    resize(1280, 720);
    show();
    settle();
}

void DrivenWindow::settle() {
    constexpr int patienceMs = 120'000;
    QVERIFY(QTest::qWaitFor([this] { return session().isSettled(); }, patienceMs));
    // A layout asks its parent's to follow, so it takes a few rounds for all to come to rest.
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
    }
}

QWidget& DrivenWindow::control(const QString& id) const {
    return shown<ui::Control>(id);
}

QSlider& DrivenWindow::slider(const QString& id) const {
    return shown<QSlider>({}, &control(id));
}

double DrivenWindow::readout(const QString& id) {
    const std::vector<ui::Readout>& readouts = session().frame().readouts;
    return std::get<double>(
        readouts.at(std::ranges::find(readouts, id, &ui::Readout::id) - readouts.begin()).value);
}

QString DrivenWindow::error() const {
    const auto* label = findChild<QLabel*>("error");
    return label->isVisible() ? label->text() : QString();
}

void DrivenWindow::drag(QWidget& widget, QPointF from, QPointF to) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
    for (const QPointF at : {(from + to) / 2, to}) {
        QTest::mouseMove(&widget, at.toPoint());
        settle();
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
    settle();
}

void DrivenWindow::click(QWidget& widget, QPointF at, Qt::MouseButton button) {
    QTest::mouseClick(&widget, button, {}, at.toPoint());
    settle();
}

void DrivenWindow::type(const QString& id, const QString& text) {
    auto& box = shown<QLineEdit>({}, &control(id));
    box.selectAll();
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
    settle();
}

void DrivenWindow::press(Qt::Key key) {
    activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(this));
    QTest::keyClick(this, key);
    settle();
}

void DrivenWindow::trigger(const QString& action) {
    findChild<QAction*>(action)->trigger();
    settle();
}

void DrivenWindow::chooseFile(const QString& path) {
    QTimer::singleShot(0, this, [this, path] {
        auto& dialog = shown<QFileDialog>({});
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

void DrivenWindow::triggerWithFile(const QString& action, const QString& path) {
    chooseFile(path);
    trigger(action);
}

} // namespace sentei::test
