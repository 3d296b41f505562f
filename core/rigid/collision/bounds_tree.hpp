#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/geometry/vectors.hpp"

namespace jostle {

/// Finds which of many boxes overlap one another, whatever their sizes. A node holds eight boxes side by side, to be
/// tested at once. A box that moves only stretches the nodes above it, and the tree is built anew once the moves add
/// up to a few for each box, so boxes at rest cost nothing.
///
/// Boxes are kept in single precision, rounded outward. Answers depend on the boxes alone, but their order does not.
class BoundsTree {
public:
    using Key = std::uint32_t;

    /// Enters the key, or moves it. Keys index an array, so they should be small.
    void place(Key key, const Box3& bounds);
    void remove(Key key);
    /// Must be called between the last change and the next search.
    void refresh();

    /// The keys in the other tree, which may be this one, whose boxes overlap that of `key`.
    void appendOverlapping(Key key, const BoundsTree& other, std::vector<Key>& found) const;
    void appendOverlapping(const Box3& region, std::vector<Key>& found) const;

private:
    static constexpr std::uint32_t kWidth = 8;
    static constexpr std::uint32_t kNowhere = std::numeric_limits<std::uint32_t>::max();

    using Lanes = Eigen::Array<float, kWidth, 1>;

    struct Node {
        std::array<Lanes, 3> low;
        std::array<Lanes, 3> high;
    };

    struct Entry {
        Eigen::AlignedBox3f bounds;  ///< Empty for a key that is not in use.
        std::uint32_t leaf{kNowhere};
    };

    void search(const Eigen::AlignedBox3f& region, std::vector<Key>& found) const;
    void rebuild();
    void store(const Entry& entry);

    std::vector<Entry> entries_;  ///< By key.
    std::vector<Key> leaves_;     ///< In the order of the tree.
    /// From the leaves up. Lane i of node n holds the box around node n * kWidth + i of the level below.
    std::vector<std::vector<Node>> levels_;
    std::size_t moves_{0};
    bool has_newcomers_{false};
};

}  // namespace jostle
