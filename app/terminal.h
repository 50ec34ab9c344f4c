#pragma once

#include <functional>

namespace sentei::app {

/// While it lives, the console takes UTF-8 and escape codes, which Windows must be asked for.
class Terminal {
public:
    Terminal();
    ~Terminal() { restore_(); }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    /// Whether standard error goes to a terminal that understands escape codes.
    bool showsErrors() const { return showsErrors_; }

private:
    std::function<void()> restore_ = [] {};
    bool showsErrors_;
};

} // namespace sentei::app
