#include "tests/app/window/driven_window.h"

#include "app/labs/catalogue.h"
#include "widgets/controls/control.h"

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
    QCoreApplication::processEvents();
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

} // namespace sentei::test
