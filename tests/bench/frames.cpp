// Sweeps every slider of every lab in the real window, and reports the time from the slider's move to
// the painted frame that shows it. Usage: sentei-frames [--json] [--lab ID]… [--slider ID] [--every]
// With --finished, each move is timed to its final frame instead, on generated data or on --data FILE.

#include "app/labs/catalogue.h"
#include "app/tables/reading/open_dataset.h"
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
    if (times.empty()) {
        return 0;
    }
    std::ranges::sort(times);
    return times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
}

double msSince(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

struct SweepTimes {
    /// With its view, as in "noise/points".
    QString slider;
    double median = 0;
    double p95 = 0;
    /// The part of a frame's time from its numbers to its pixels, at the 95th percentile.
    double drawing = 0;
    double worst = 0;
};

enum class Until { FirstFrame, FinalFrame };

class FrameTimer {
public:
    explicit FrameTimer(Until until) : until_(until) {
        QObject::connect(&session_, &app::Session::frameChanged, &window_, [this] { sinceFrame_.start(); });
        window_.resize(1600, 900);
        window_.show();
        settle();
    }

    /// The same window with nothing to compute and four charts that hold nothing: a slider, the sentence, the
    /// bare axes and the readouts are repainted.
    double floorMs() {
        QSlider* slider = sliderIn(app::openingSceneOf(labs::labNamed("polynomial")), "degree");
        ui::Frame frame = session_.frame();
        for (ui::Figure& figure : frame.figures) {
            if (auto* plot = std::get_if<ui::Plot>(&figure.content)) {
                *plot = {.x = plot->x, .y = plot->y};
            }
        }
        auto* stage = window_.findChild<ui::FrameView*>();
        const QSignalBlocker idle(slider);
        std::vector<double> times;
        for (int move = 0; move < movesPerSlider; ++move) {
            const QString mark = move % 2 == 0 ? " " : "  "; // What has not changed is not repainted.
            ui::Frame changed = frame;
            changed.sentence += mark;
            for (ui::Figure& figure : changed.figures) {
                figure.title += mark;
            }
            for (ui::Readout& readout : changed.readouts) {
                readout.note += mark;
            }
            QElapsedTimer timer;
            timer.start();
            slider->setValue(move % 2);
            stage->setFrame(changed);
            paint();
            times.push_back(msSince(timer));
        }
        return quantile(times, 0.5);
    }

    /// Every slider of every view whose name ends with `ending`, the slowest first. Given a table, only the
    /// views that take it.
    std::vector<SweepTimes> sweepsIn(const labs::Lab& lab, const QString& ending,
                                     const app::ChosenTable& table) {
        std::vector<SweepTimes> sweeps;
        const labs::Setting* view = lab.findSetting("view");
        for (const ui::Choice& choice : view ? view->parameter.choices : std::vector<ui::Choice>(1)) {
            const labs::Changes toView = view ? labs::Changes{{"view", choice.id}} : labs::Changes();
            labs::Scene opening = lab.changed(app::openingSceneOf(lab), toView);
            if (table.dataset) {
                if (!lab.offersTables(opening) || !app::suits(lab, table)) {
                    continue;
                }
                opening = app::sceneOnTable(lab, opening, table);
            }
            for (const labs::Setting& setting : lab.settings) {
                const QString name = (view ? choice.id + u'/' : QString()) + setting.parameter.id;
                if (QSlider* slider =
                        name.endsWith(ending) ? sliderIn(opening, setting.parameter.id) : nullptr) {
                    sweeps.push_back(sweep(*slider));
                    sweeps.back().slider = name;
                }
            }
        }
        std::ranges::sort(sweeps, std::greater(),
                          until_ == Until::FirstFrame ? &SweepTimes::p95 : &SweepTimes::worst);
        return sweeps;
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

    /// Shows the scene, and gives the parameter's slider if it has one there.
    QSlider* sliderIn(const labs::Scene& scene, const QString& id) {
        session_.setScene(scene);
        settle();
        const auto* control = window_.findChild<ui::Control*>(id);
        return control && !control->isHidden() ? control->findChild<QSlider*>() : nullptr;
    }

    SweepTimes sweep(QSlider& slider) {
        std::vector<double> painted;
        std::vector<double> drawing;
        slider.setSliderDown(until_ == Until::FirstFrame);
        for (int move = 0; move < movesPerSlider; ++move) {
            const int position = slider.maximum() < movesPerSlider
                                     ? move % (slider.maximum() + 1)
                                     : move * slider.maximum() / (movesPerSlider - 1);
            QElapsedTimer timer;
            timer.start();
            sinceFrame_.invalidate();
            const labs::Scene before = session_.scene();
            slider.setValue(position);
            if (session_.scene() == before) {
                continue;
            }
            waitFor([this] {
                return session_.isSettled() || (until_ == Until::FirstFrame && sinceFrame_.isValid() &&
                                                session_.frameScene() == session_.scene());
            });
            painted.push_back(msSince(timer));
            drawing.push_back(sinceFrame_.isValid() ? msSince(sinceFrame_) : 0);
            // A drag pauses once; its other moves cut a simulation short.
            if (move == movesPerSlider / 2) {
                settle();
            }
        }
        slider.setSliderDown(false);
        return {.median = quantile(painted, 0.5),
                .p95 = quantile(painted, 0.95),
                .drawing = quantile(drawing, 0.95),
                .worst = quantile(painted, 1)};
    }

    Until until_;
    app::MainWindow window_{app::openingSceneOf(labs::allLabs().front())};
    app::Session& session_ = window_.session();
    QElapsedTimer sinceFrame_;
};

QJsonObject jsonOf(const SweepTimes& times) {
    return {{"slider", times.slider},
            {"median_ms", times.median},
            {"p95_ms", times.p95},
            {"drawing_ms", times.drawing},
            {"worst_ms", times.worst}};
}

QString lineOf(const QString& lab, const SweepTimes& times, double floor) {
    return QString::asprintf("%-14s %9.1f %7.1f %7.1f %10.1f %11.1f  %s\n", qPrintable(lab), times.median,
                             times.p95, times.p95 / floor, times.drawing, times.worst,
                             qPrintable(times.slider));
}

} // namespace
} // namespace sentei::bench

int main(int argc, char** argv) try {
    using namespace sentei::bench;

    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"json", "Print JSON."},
                       {"lab", "Only this lab. May be repeated.", "ID"},
                       {"slider", "Only this slider, as ID or VIEW/ID.", "ID"},
                       {"finished", "Time each move to its final frame."},
                       {"data", "Only the views that take this table, on it.", "FILE|NAME"},
                       {"target", "The table's column to predict.", "COL"},
                       {"every", "List every slider, not only a lab's slowest."}});
    parser.process(application);

    sentei::app::ChosenTable table{.target = parser.value("target")};
    if (parser.isSet("data")) {
        table.dataset = sentei::app::openDataset(parser.value("data"));
    }
    FrameTimer timer(parser.isSet("finished") ? Until::FinalFrame : Until::FirstFrame);
    // A shared machine's speed drifts, so the floor is measured again beside each lab.
    std::vector<double> floors;
    std::vector<std::pair<QString, std::vector<SweepTimes>>> sweepsByLab;
    for (const sentei::labs::Lab& lab : sentei::labs::allLabs()) {
        if (!parser.isSet("lab") || parser.values("lab").contains(lab.id)) {
            floors.push_back(timer.floorMs());
            sweepsByLab.emplace_back(lab.id, timer.sweepsIn(lab, parser.value("slider"), table));
        }
    }
    const double floor = quantile(floors, 0.5);

    QJsonObject labs;
    QString text = "lab            median ms  p95 ms × floor drawing ms    worst ms  slider\n";
    for (const auto& [lab, sweeps] : sweepsByLab) {
        if (sweeps.empty()) {
            continue;
        }
        const SweepTimes& slowest = sweeps.front();
        labs[lab] = jsonOf(slowest);
        for (const SweepTimes& times : parser.isSet("every") ? sweeps : std::vector{slowest}) {
            text += lineOf(lab, times, floor);
        }
    }
    text += QString::asprintf("floor, with empty charts: %.1f ms\n", floor);
    QTextStream(stdout) << (parser.isSet("json")
                                ? QJsonDocument(QJsonObject{{"labs", labs}, {"floor_ms", floor}}).toJson()
                                : text);
} catch (const std::exception& error) {
    QTextStream(stderr) << error.what() << Qt::endl;
    return 2;
}
