#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/analysis/chunks/chunk_summary.hpp"

namespace jostle {

constexpr Step kMostStepsInAChunk = 1024;

using FrameParts = std::bitset<kFramePartCount>;

/// One part of a chunk's frames, compressed, wherever it is kept. Any thread may use it.
class Piece {
public:
    virtual ~Piece() = default;

    virtual bool isKept() const = 0;
    /// Null once it is evicted.
    virtual std::shared_ptr<const Bytes> load() const = 0;
};

/// Consecutive frames of one scene revision.
struct Chunk {
    ChunkSummary summary;
    std::shared_ptr<const Scene> scene;
    /// By FramePart. Null where no frame has a row.
    std::array<std::shared_ptr<const Piece>, kFramePartCount> pieces;

    /// What must be unpacked for a reader with those needs.
    FrameParts partsFor(const FrameNeeds& needs) const;
    bool keeps(FrameParts parts) const;
    /// Nothing if one of the parts is evicted. Throws an InputError if one is damaged.
    std::optional<std::vector<SharedFrame>> unpack(FrameParts parts) const;
};

/// A chunk before its pieces are put anywhere.
struct PackedFrames {
    ChunkSummary summary;
    std::shared_ptr<const Scene> scene;
    std::array<Bytes, kFramePartCount> parts;  ///< Empty where no frame has a row.
};

/// `gained` is Findings::gained() of the chunk before.
PackedFrames packFrames(std::span<const SharedFrame> frames, double gained);

/// What a frame takes in memory.
std::size_t bytesOf(const Frame& frame);

}  // namespace jostle
