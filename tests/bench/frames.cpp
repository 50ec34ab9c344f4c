// Sweeps every slider of every lab in the real window, and reports the time from the slider's move to
// the painted frame that shows it. Usage: sentei-frames [--json] [--lab ID]…

#include "app/labs/catalogue.h"
#include "app/window/main_window.h"
#include "widgets/controls/control.h"
#include "widgets/frame/frame_view.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSlider>
#include <QTextStream>

#include <algorithm>

namespace sentei::bench {
namespace {

constexpr int movesPerSlider = 21;

double quantile(std::vector<double> times, double share) {
    std::ranges::sort(times);
    return times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
}

double msSince(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

class FrameTimer {
public:
    FrameTimer() {
        QObject::connect(&session_, &app::Session::frameChanged, &window_, [this] { framed_ = true; });
        window_.resize(1600, 900);
        window_.show();
        settle();
    }

    /// The same window, repainting four charts that hold nothing.
    double floorMs() {
        auto* stage = window_.findChild<ui::FrameView*>();
        std::vector<double> times;
        for (int move = 0; move < movesPerSlider; ++move) {
            ui::Frame frame{.sentence = QString::number(move)};
            for (const QPointF corner :
                 {QPointF(0, 0), QPointF(0.5, 0), QPointF(0, 0.5), QPointF(0.5, 0.5)}) {
                frame.figures.push_back({QString::number(frame.figures.size()),
                                         frame.sentence,
                                         ui::Plot(),
                                         {corner, QSizeF(0.5, 0.5)}});
            }
            QElapsedTimer timer;
            timer.start();
            stage->setFrame(frame);
            paint();
            times.push_back(msSince(timer));
        }
        return quantile(times, 0.5);
    }

    /// The lab's slowest slider, in whichever of its views that is.
    QJsonObject slowestIn(const labs::Lab& lab) {
        QJsonObject slowest;
        const labs::Setting* view = lab.findSetting("view");
        for (const ui::Choice& choice : view ? view->parameter.choices : std::vector<ui::Choice>(1)) {
            const labs::Scene opening = lab.changed(
                app::openingSceneOf(lab), view ? labs::Changes{{"view", choice.id}} : labs::Changes());
            for (const labs::Setting& setting : lab.settings) {
                session_.setScene(opening);
                settle();
                const auto* control = window_.findChild<ui::Control*>(setting.parameter.id);
                if (auto* slider =
                        control && !control->isHidden() ? control->findChild<QSlider*>() : nullptr) {
                    QJsonObject times = sweep(*slider);
                    times["slider"] = (view ? choice.id + u'/' : QString()) + setting.parameter.id;
                    slowest = times["p95_ms"].toDouble() > slowest["p95_ms"].toDouble() ? times : slowest;
                }
            }
        }
        return slowest;
    }

private:
    static void paint() { QCoreApplication::sendPostedEvents(); }

    void waitFor(const std::function<bool()>& isDone) {
        while (!isDone()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        paint();
    }

    void settle() {
        waitFor([this] { return session_.isSettled(); });
    }

    QJsonObject sweep(QSlider& slider) {
        std::vector<double> painted;
        std::vector<double> finished;
        slider.setSliderDown(true);
        for (int move = 0; move < movesPerSlider; ++move) {
            const int position = slider.maximum() < movesPerSlider
                                     ? move % (slider.maximum() + 1)
                                     : move * slider.maximum() / (movesPerSlider - 1);
            QElapsedTimer timer;
            timer.start();
            framed_ = false;
            slider.setValue(position);
            waitFor([this] {
                return session_.isSettled() || (framed_ && session_.frameScene() == session_.scene());
            });
            painted.push_back(msSince(timer));
            // A simulation is left to finish only now and then; other moves cut it short, as a drag does.
            if (session_.isSettled() || move == movesPerSlider / 2) {
                settle();
                finished.push_back(msSince(timer));
            }
        }
        slider.setSliderDown(false);
        return {{"median_ms", quantile(painted, 0.5)},
                {"p95_ms", quantile(painted, 0.95)},
                {"finished_ms", quantile(finished, 0.5)}};
    }

    app::MainWindow window_{app::openingSceneOf(labs::allLabs().front())};
    app::Session& session_ = window_.session();
    bool framed_ = false;
};

} // namespace
} // namespace sentei::bench

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"json", "Print JSON."}, {"lab", "Only this lab. May be repeated.", "ID"}});
    parser.process(application);

    sentei::bench::FrameTimer timer;
    const double floor = timer.floorMs();
    QJsonObject labs;
    QString text = QString::asprintf("%-16s %9s %9s %9s %11s  %s\n", "lab", "median ms", "p95 ms", "× floor",
                                     "finished ms", "slowest slider");
    for (const sentei::labs::Lab& lab : sentei::labs::allLabs()) {
        if (!parser.isSet("lab") || parser.values("lab").contains(lab.id)) {
            const QJsonObject times = timer.slowestIn(lab);
            labs[lab.id] = times;
            QTextStream(stderr) << lab.id << Qt::endl;
            text += QString::asprintf("%-16s %9.1f %9.1f %8.1f %11.1f  %s\n", qPrintable(lab.id),
                                      times["median_ms"].toDouble(), times["p95_ms"].toDouble(),
                                      times["p95_ms"].toDouble() / floor, times["finished_ms"].toDouble(),
                                      qPrintable(times["slider"].toString()));
        }
    }
    text += QString::asprintf("floor, with empty charts: %.1f ms\n", floor);
    QTextStream(stdout) << (parser.isSet("json")
                                ? QJsonDocument(QJsonObject{{"labs", labs}, {"floor_ms", floor}}).toJson()
                                : text);
}
