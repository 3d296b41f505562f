#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/analysis/chunks/chunk_store.hpp"

namespace jostle {

/// The most that one blob may unpack to, so that a small file cannot ask for all memory.
constexpr std::size_t kMostUnpackedBytes = std::size_t{512} << 20;

/// Throws the InputError that says so.
[[noreturn]] void refuseDamagedChunk();

/// Seven bits a byte, lowest first.
void appendNumber(Bytes& bytes, std::uint64_t number);
/// Its length, then the block itself.
void appendBlock(Bytes& bytes, std::span<const std::uint8_t> block);

/// Reads what the two functions above wrote, and refuses to run past the end.
class ByteReader {
public:
    ByteReader() = default;
    explicit ByteReader(std::span<const std::uint8_t> bytes) : rest_{bytes} {}

    std::uint64_t number();
    std::span<const std::uint8_t> block();

private:
    std::span<const std::uint8_t> rest_;
};

/// One Zstandard frame, with a checksum.
Bytes compressed(std::span<const std::uint8_t> bytes);
Bytes decompressed(std::span<const std::uint8_t> bytes);

}  // namespace jostle
