#pragma once

#include "app/labs/kit/scene.h"

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>
#include <tuple>

namespace sentei::labs {

/// A stage's result. Two are equal if they are the same result, so one can be an input of the next stage.
template <typename Type>
struct Staged : std::shared_ptr<const Type> {
    operator const Type&() const { return **this; }
};

/// An input is kept, and compared with the next. A whole scene would hide what the work depends on.
template <typename Type>
concept StageInput = std::copyable<Type> && std::equality_comparable<Type> && !std::is_pointer_v<Type> &&
                     !std::same_as<Type, Scene>;

/// How to advance slow work, and how to draw what there is of it. `Context::finish` decides when.
struct SlowWork {
    /// Optional: a quick stand-in for some of the figures, shown ahead of new work that was slow last time.
    /// It replaces the figures of the same ids, and with none nothing is shown.
    std::function<std::vector<Figure>()> sketch;
    /// For work whose last time says little of its next: the sketch is shown even if that was quick.
    bool isErratic = false;
    /// The fewest steps that can be drawn, and those that the final frame needs.
    int firstStep = 1;
    int lastStep = 0;
    /// Optional: the steps that earlier frames took. Work that is taken up again is shown from there.
    int stepsTaken = 0;
    /// Takes the work up to this step, if it is not there yet.
    std::function<void(int)> advanceTo = [](int) {};
    /// The frame of the first so many steps, or `sketchOf` some of its figures.
    std::function<Frame(int)> draw;
};

/// An unfinished frame that has only some of its figures.
Frame sketchOf(std::vector<Figure> figures);

/// What a view may use while it computes. The final Frame never depends on it. One thread at a time.
class Context {
public:
    /// Pass it on to core, which throws `Cancelled` once the result is no longer wanted.
    std::stop_token stop;
    /// The caller's way to show an unfinished Frame, with the share of the work that is done. Labs do not
    /// call it.
    std::function<void(Frame, double)> publish = [](const Frame&, double) {};

    /// `Function(inputs...)`, with `stop` last if it takes one, or the result that this lab already has for
    /// those inputs. They are all that the function sees, so it cannot depend on anything else.
    template <auto Function, StageInput... Inputs>
    auto stage(const Inputs&... inputs) {
        const auto compute = [&] {
            if constexpr (std::invocable<decltype(Function), const Inputs&..., const std::stop_token&>) {
                return Function(inputs..., stop);
            } else {
                return Function(inputs...);
            }
        };
        using Result = const decltype(compute());
        return Staged<std::remove_const_t<Result>>{
            recall<Result>([&] { return std::make_shared<Result>(compute()); }, inputs...)};
    }

    /// State that later frames go on changing, such as a forest that grows: `State(inputs...)`, remembered as
    /// a stage is. A final frame may read only what does not depend on how far earlier ones took it.
    template <typename State, StageInput... Inputs>
    std::shared_ptr<State> lasting(const Inputs&... inputs) {
        const auto start = [&] {
            if constexpr (std::constructible_from<State, const Inputs&..., const std::stop_token&>) {
                return std::make_shared<State>(inputs..., stop);
            } else {
                return std::make_shared<State>(inputs...);
            }
        };
        return recall<State>(start, inputs...);
    }

    /// Advances the work to its last step and gives that frame. While it takes long, earlier ones are shown.
    Frame finish(const SlowWork& work);

    /// One computation of a view. A lab remembers what the latest one of each of its views has used.
    class Run {
    public:
        Run(Context& context, const Scene& scene, const QString& view);
        ~Run();
        Q_DISABLE_COPY_MOVE(Run)

    private:
        Context& context_;
    };

private:
    using Clock = std::chrono::steady_clock;

    struct Entry {
        /// Tells one stage from another.
        const void* stage = nullptr;
        std::shared_ptr<const void> inputs;
        std::shared_ptr<const void> result;
    };

    struct ViewMemory {
        std::vector<Entry> ofFinishedRun;
        std::vector<Entry> ofBrokenRun;
        /// How long `finish` took in the last run that had new work.
        Clock::duration slowWork{};
    };

    struct LabMemory {
        DatasetPtr table;
        std::map<QString, ViewMemory> views;
    };

    template <typename Result, typename Make, typename... Inputs>
    std::shared_ptr<Result> recall(const Make& make, const Inputs&... inputs) {
        using Kept = std::tuple<Inputs...>;
        static char thisStage = 0; // Each stage has a `Make` of its own, and so one of these.
        const auto isSame = [&](const void* kept) {
            return *static_cast<const Kept*>(kept) == std::tie(inputs...);
        };
        std::shared_ptr<const void> result = find(&thisStage, isSame);
        if (!result) {
            beginNewWork();
            result = make();
            used_.push_back({&thisStage, std::make_shared<const Kept>(inputs...), result});
        }
        return std::static_pointer_cast<Result>(std::const_pointer_cast<void>(result));
    }

    /// Null if the lab has no such result.
    std::shared_ptr<const void> find(const void* stage, const std::function<bool(const void*)>& isSame);
    /// Shows the sketch that is waiting, if there is one.
    void beginNewWork();
    void takeSteps(const SlowWork& work);
    void show(Frame frame, double done);

    std::map<QString, LabMemory> labs_;

    // The present run.
    LabMemory* lab_ = nullptr;
    ViewMemory* view_ = nullptr;
    std::vector<Entry> used_;
    bool hasNewWork_ = false;
    std::function<std::vector<Figure>()> sketch_;
    Clock::time_point runStart_;
    /// In all its calls of `finish`.
    Clock::duration spentWorking_{};
    /// In the latest of them, on showing frames, which is not counted as work.
    Clock::duration spentShowing_{};
};

} // namespace sentei::labs
