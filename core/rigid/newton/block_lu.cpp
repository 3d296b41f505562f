#include "core/rigid/newton/block_lu.hpp"

#include <algorithm>
#include <queue>

#include <Eigen/LU>

#include "core/geometry/assertion.hpp"

namespace jostle::rigid {
namespace {

using Adjacency = std::vector<std::vector<BlockLu::Index>>;

/// Returns the order, and leaves each body with the neighbours that it had when its turn came.
std::vector<BlockLu::Index> eliminateByLeastDegree(Adjacency& adjacent) {
    using Index = BlockLu::Index;
    using Candidate = std::pair<std::size_t, Index>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> queue;
    for (Index body = 0; body < adjacent.size(); ++body) {
        queue.emplace(adjacent[body].size(), body);
    }
    std::vector<Index> order;
    std::vector<bool> is_gone(adjacent.size());
    std::vector<Index> joined;
    while (order.size() < adjacent.size()) {
        const auto [degree, body] = queue.top();
        queue.pop();
        if (is_gone[body] || degree != adjacent[body].size()) {
            continue;
        }
        is_gone[body] = true;
        order.push_back(body);
        for (const Index other : adjacent[body]) {
            joined.clear();
            std::ranges::set_union(adjacent[body], adjacent[other], std::back_inserter(joined));
            std::erase(joined, body);
            std::erase(joined, other);
            adjacent[other].swap(joined);
            queue.emplace(adjacent[other].size(), other);
        }
    }
    return order;
}

/// By halves, as Eigen has a closed form for 3 × 3 and would take a general path for this size. The translations come
/// first: their block is the identity plus a stiffness, and needs no exchange of rows.
Mat6 inverseOf(const Mat6& matrix) {
    using Half = Eigen::Matrix3d;
    const Half first = Half{matrix.topLeftCorner<3, 3>()}.inverse();
    const Half right = first * matrix.topRightCorner<3, 3>();
    const Half down = matrix.bottomLeftCorner<3, 3>() * first;
    const Half second = Half{matrix.bottomRightCorner<3, 3>() - down * matrix.topRightCorner<3, 3>()}.inverse();
    Mat6 inverse;
    inverse.bottomRightCorner<3, 3>() = second;
    inverse.topRightCorner<3, 3>() = -right * second;
    inverse.bottomLeftCorner<3, 3>() = -second * down;
    inverse.topLeftCorner<3, 3>() = first - inverse.topRightCorner<3, 3>() * down;
    return inverse;
}

}  // namespace

void BlockLu::analyse(Index count, std::span<const Edge> edges) {
    Adjacency adjacent(count);
    for (const auto& [one, other] : edges) {
        adjacent[one].push_back(other);
        adjacent[other].push_back(one);
    }
    for (std::vector<Index>& list : adjacent) {
        std::ranges::sort(list);
        list.erase(std::ranges::unique(list).begin(), list.end());
    }
    order_ = eliminateByLeastDegree(adjacent);
    ranks_.resize(count);
    starts_.assign(1, 0);
    cost_ = 0;
    for (Index rank = 0; rank < count; ++rank) {
        const std::size_t degree = adjacent[order_[rank]].size();
        ranks_[order_[rank]] = rank;
        starts_.push_back(starts_.back() + degree);
        cost_ += 1 + degree * (degree + 1);
    }
    pivots_.resize(count);
    neighbours_.resize(starts_.back());
    for (Index rank = 0; rank < count; ++rank) {
        std::vector<Index>& list = adjacent[order_[rank]];
        std::ranges::sort(list, {}, [&](Index body) { return ranks_[body]; });
        for (std::size_t place = 0; place < list.size(); ++place) {
            neighboursOf(rank)[place].rank = ranks_[list[place]];
        }
    }
}

void BlockLu::setIdentity() {
    std::ranges::fill(pivots_, Mat6::Identity());
    for (Neighbour& neighbour : neighbours_) {
        neighbour.below.setZero();
        neighbour.beside.setZero();
    }
}

Mat6& BlockLu::at(Index row, Index column) {
    if (row == column) {
        return pivots_[ranks_[row]];
    }
    const auto [earlier, later] = std::minmax(ranks_[row], ranks_[column]);
    const auto found = std::ranges::find(neighboursOf(earlier), later, &Neighbour::rank);
    JOSTLE_ASSERT(found != neighboursOf(earlier).end());
    return later == ranks_[row] ? found->below : found->beside;
}

[[gnu::flatten]] void BlockLu::factorise() {
    for (Index rank = 0; rank < order_.size(); ++rank) {
        const Mat6& inverse = pivots_[rank] = inverseOf(pivots_[rank]);
        const std::span<Neighbour> neighbours = neighboursOf(rank);
        for (Neighbour& neighbour : neighbours) {
            neighbour.below = Mat6{neighbour.below.lazyProduct(inverse)};
        }
        for (auto first = neighbours.begin(); first != neighbours.end(); ++first) {
            pivots_[first->rank].noalias() -= first->below.lazyProduct(first->beside);
            // The later neighbours are all among the first one's own, and in the same order.
            auto fill = neighboursOf(first->rank).begin();
            for (auto second = first + 1; second != neighbours.end(); ++second) {
                while (fill->rank != second->rank) {
                    ++fill;
                }
                fill->below.noalias() -= second->below.lazyProduct(first->beside);
                fill->beside.noalias() -= first->below.lazyProduct(second->beside);
            }
        }
    }
}

[[gnu::flatten]] void BlockLu::solve(std::span<Vec6> values) const {
    for (Index rank = 0; rank < order_.size(); ++rank) {
        const Vec6& known = values[order_[rank]];
        for (Index place = starts_[rank]; place < starts_[rank + 1]; ++place) {
            values[order_[neighbours_[place].rank]].noalias() -= neighbours_[place].below.lazyProduct(known);
        }
    }
    for (auto rank = static_cast<Index>(order_.size()); rank-- > 0;) {
        Vec6 rest = values[order_[rank]];
        for (Index place = starts_[rank]; place < starts_[rank + 1]; ++place) {
            rest.noalias() -= neighbours_[place].beside.lazyProduct(values[order_[neighbours_[place].rank]]);
        }
        values[order_[rank]].noalias() = pivots_[rank].lazyProduct(rest);
    }
}

}  // namespace jostle::rigid
