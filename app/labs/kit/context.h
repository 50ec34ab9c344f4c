#pragma once

#include "app/labs/kit/scene.h"
#include "widgets/model/frame.h"

#include <functional>
#include <stop_token>
#include <typeindex>

namespace sentei::labs {

/// What a lab may use while it computes. The final Frame never depends on it. One thread at a time.
class Context {
public:
    /// Pass it on to core, which throws `Cancelled` once the result is no longer wanted.
    std::stop_token stop;
    /// Shows an unfinished Frame, with the share of the work that is done. One with no sentence is a sketch:
    /// its figures replace those of the same ids, and all else stays as it was until the work is done.
    std::function<void(const Frame&, double)> publish = [](const Frame&, double) {};

    /// `stage(inputs, *this)`, or its last result in this lab if the inputs are the same. A stage captures
    /// nothing and sees only the values named, so it cannot depend on one that it has not declared.
    template <typename Stage>
        requires std::is_empty_v<Stage>
    auto remember(const Scene& scene, const QStringList& ids, Stage stage) {
        using Result = const std::invoke_result_t<Stage, const Scene&, Context&>;
        Scene inputs = scene.only(ids);
        Entry& entry = memo_[{scene.lab, typeid(Stage)}];
        if (!entry.result || entry.inputs != inputs) {
            auto result = std::make_shared<Result>(stage(inputs, *this));
            entry = {std::move(inputs), std::move(result)};
        }
        return std::static_pointer_cast<Result>(entry.result);
    }

private:
    struct Entry {
        Scene inputs;
        std::shared_ptr<const void> result;
    };

    /// One entry for each stage of each lab, which bounds it.
    std::map<std::pair<QString, std::type_index>, Entry> memo_;
};

} // namespace sentei::labs
