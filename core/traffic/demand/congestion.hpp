#pragma once

#include "core/traffic/streets.hpp"

namespace jostle::traffic {

/// What a traffic report tells: each link's delay, from its vehicles' mean speed over the last minutes.
class Congestion {
public:
    void observe(const Streets& streets);
    /// Empty until the first observation.
    Router::Delays delays() const { return delays_; }

private:
    double next_look_{0};
    std::vector<double> paces_;  ///< For each link, the mean speed as a share of the limit.
    std::vector<double> delays_;
};

}  // namespace jostle::traffic
