#include "core/network/turning_movements.hpp"
#include "core/traffic/demand/demand.hpp"
#include "core/traffic/driving/path.hpp"

namespace jostle::traffic {
namespace {

/// One way out of a junction or a roundabout.
struct Option {
    Route links;
    Turn turn;
};

void addRingExits(const Network& network, const Router& router, LinkId in, LinkId first, std::vector<Option>& options) {
    for (Route ring{first};;) {
        LinkId next = kNoId;
        for (const Router::Onward& onward : router.onwardFrom(ring.back())) {
            if (network.links[onward.link].roundabout) {
                next = onward.link;
            } else {
                options.push_back({ring, turnBetween(network, in, onward.link)});
                options.back().links.push_back(onward.link);
            }
        }
        if (next == kNoId || std::ranges::count(ring, next) > 0) {
            return;
        }
        ring.push_back(next);
    }
}

std::vector<Option> optionsAfter(const Network& network, const Router& router, const Route& route) {
    std::vector<Option> options;
    for (const Router::Onward& onward : router.onwardFrom(route.back())) {
        if (network.links[onward.link].roundabout) {
            addRingExits(network, router, route.back(), onward.link, options);
        } else {
            options.push_back({{onward.link}, onward.turn});
        }
    }
    std::erase_if(options, [&](const Option& option) {
        return !router.leadsOut(option.links.back()) || std::ranges::count(route, option.links.back()) > 0;
    });
    return options;
}

const Option& draw(const std::vector<Option>& options, std::optional<Turn> wanted, const TurnShares& shares,
                   Random& random) {
    // So that a junction whose ways all have no share is still left, and by turning back only as the last resort.
    constexpr double kLeastShare = 1e-9;
    const std::array by_turn{shares.left + kLeastShare, shares.straight + kLeastShare, shares.right + kLeastShare,
                             kLeastShare * kLeastShare};
    const bool obeys = wanted && std::ranges::count(options, *wanted, &Option::turn) > 0;
    const auto weight = [&](const Option& option) {
        const double share =
            obeys ? static_cast<double>(option.turn == *wanted) : by_turn[static_cast<std::size_t>(option.turn)];
        return share / static_cast<double>(std::ranges::count(options, option.turn, &Option::turn));
    };
    const double total = sumOf(options, [&](const Option& option) { return weight(option); });
    double pick = random.uniform(0, total);
    const auto drawn =
        std::ranges::find_if(options, [&](const Option& option) { return (pick -= weight(option)) < 0; });
    return drawn == options.end() ? options.back() : *drawn;
}

}  // namespace

Route randomRoute(const Roadmap& map, const Router& router, LinkId start, std::optional<Turn> turn,
                  const TurnShares& shares, Random& random) {
    if (!router.leadsOut(start)) {
        return {};
    }
    const Network& network = map.network;
    Route route{start};
    for (auto options = optionsAfter(network, router, route); !options.empty();
         options = optionsAfter(network, router, route)) {
        const auto counted = map.counts.find(route.back());
        const Option& option = draw(options, turn, counted != map.counts.end() ? counted->second : shares, random);
        // Where a road merely continues, there is no junction to speak of.
        if (network.nodes[network.links[route.back()].to].arms.size() > 2) {
            turn.reset();
        }
        route.insert(route.end(), option.links.begin(), option.links.end());
    }
    leadOut(router, route);
    return route;
}

}  // namespace jostle::traffic
