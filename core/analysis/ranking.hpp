#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "core/analysis/frame_needs.hpp"
#include "core/simulation/frame.hpp"

namespace jostle {

/// The joules that one pair's contacts took out of the scene. A gain is negative.
struct PairLoss {
    Pair pair;
    double impact{0};
    double friction{0};
    /// The step at which the pair took most, and the point that took most then.
    Step peak{0};
    ContactId contact{ContactId::None};
    double peak_loss{0};

    double total() const { return impact + friction; }
};

/// Adds up which contacts took the energy, over the frames that it is given.
class ContactRanking {
public:
    void add(const Frame& frame);

    /// The pairs that took or gave most, the largest loss first.
    std::vector<PairLoss> top(std::size_t count) const;
    /// Over all pairs: the opposite of what the ledger's impact and friction gained.
    double total() const { return total_; }

private:
    std::map<Pair, PairLoss> losses_;
    double total_{0};
};

}  // namespace jostle
