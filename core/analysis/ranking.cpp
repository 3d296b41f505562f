#include "core/analysis/ranking.hpp"

#include <algorithm>
#include <cmath>

namespace jostle {
namespace {

double lossOf(const ContactRecord& contact) {
    return -(contact.work_normal + contact.work_friction);
}

}  // namespace

void ContactRanking::add(const Frame& frame) {
    // The points of a pair stand together.
    for (auto first = frame.contacts.begin(), point = first; first != frame.contacts.end(); first = point) {
        PairLoss now{{first->a, first->b}};
        auto most = first;
        for (; point != frame.contacts.end() && point->a == first->a && point->b == first->b; ++point) {
            now.impact -= point->work_normal;
            now.friction -= point->work_friction;
            most = lossOf(*point) > lossOf(*most) ? point : most;
        }
        if (now.impact == 0 && now.friction == 0) {
            continue;
        }
        const auto [entry, is_new] = losses_.try_emplace(now.pair.sorted(), PairLoss{now.pair});
        PairLoss& sum = entry->second;
        sum.impact += now.impact;
        sum.friction += now.friction;
        total_ += now.total();
        if (is_new || now.total() > sum.peak_loss) {
            sum.peak = frame.step;
            sum.contact = most->id;
            sum.peak_loss = now.total();
        }
    }
}

std::vector<PairLoss> ContactRanking::top(std::size_t count) const {
    std::vector<PairLoss> ranked;
    ranked.reserve(losses_.size());
    for (const auto& [pair, loss] : losses_) {
        ranked.push_back(loss);
    }
    if (count < ranked.size()) {
        std::ranges::nth_element(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(count), std::greater{},
                                 [](const PairLoss& loss) { return std::abs(loss.total()); });
        ranked.resize(count);
    }
    std::ranges::stable_sort(ranked, std::greater{}, &PairLoss::total);
    return ranked;
}

}  // namespace jostle
