#pragma once

#include <chrono>
#include <utility>

namespace jostle {

/// Adds the wall-clock seconds since the last lap to a stage's time.
class Stopwatch {
public:
    void lapInto(double& seconds) {
        const auto now = std::chrono::steady_clock::now();
        seconds += std::chrono::duration<double>(now - std::exchange(last_, now)).count();
    }

    void skipLap() { last_ = std::chrono::steady_clock::now(); }

private:
    std::chrono::steady_clock::time_point last_{std::chrono::steady_clock::now()};
};

}  // namespace jostle
