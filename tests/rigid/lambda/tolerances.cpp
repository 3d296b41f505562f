#include "tests/rigid/lambda/tolerances.hpp"

#include <algorithm>
#include <array>

namespace jostle::test::tolerance {

double correctionShortfall(int sweeps) {
    constexpr std::array kResponse{1.0, 0.25, -0.5, 0.25};
    std::array<std::size_t, 4> order{0, 1, 2, 3};
    double worst = 0;
    do {
        std::array<double, 4> undone{1, 1, 1, 1};
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (const std::size_t pushed : order) {
                const double push = undone[pushed];
                for (std::size_t corner = 0; corner < 4; ++corner) {
                    undone[corner] -= push * kResponse[(corner + 4 - pushed) % 4];
                }
            }
        }
        for (const double share : undone) {
            worst = std::max(worst, std::abs(share));
        }
    } while (std::ranges::next_permutation(order).found);
    return worst;
}

}  // namespace jostle::test::tolerance
