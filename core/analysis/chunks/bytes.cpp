#include "core/analysis/chunks/bytes.hpp"

#include <bit>
#include <memory>
#include <new>

#include <zstd.h>

#include "core/scene/message.hpp"

namespace jostle {
namespace {

/// Big blocks are mostly the noisy low bits of doubles, where only long runs are worth looking for.
constexpr std::size_t kBigBlock = std::size_t{1} << 20;
constexpr int kLevelForBigBlocks = -300;
constexpr int kLevelForSmallBlocks = 1;

}  // namespace

void refuseDamagedChunk() {
    throw InputError{"the recorded data is damaged"_tr};
}

void appendNumber(Bytes& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        bytes.push_back(static_cast<std::uint8_t>(number | 0x80));
    }
    bytes.push_back(static_cast<std::uint8_t>(number));
}

void appendBlock(Bytes& bytes, std::span<const std::uint8_t> block) {
    appendNumber(bytes, block.size());
    bytes.insert(bytes.end(), block.begin(), block.end());
}

std::uint64_t ByteReader::number() {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
        const std::uint64_t byte = rest_.front();
        rest_ = rest_.subspan(1);
        number |= (byte & 0x7f) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
    refuseDamagedChunk();
}

std::span<const std::uint8_t> ByteReader::block() {
    const std::uint64_t size = number();
    if (size > rest_.size()) {
        refuseDamagedChunk();
    }
    const auto block = rest_.first(size);
    rest_ = rest_.subspan(size);
    return block;
}

Bytes compressed(std::span<const std::uint8_t> bytes) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(), ZSTD_freeCCtx};
    if (!context) {
        throw std::bad_alloc{};
    }
    // malloc maps fresh pages for any block that is larger than all it has freed. Freeing this one spares the results
    // those page faults, even as they grow from chunk to chunk.
    const std::size_t capacity = std::bit_ceil(ZSTD_compressBound(bytes.size()));
    const auto buffer = std::make_unique_for_overwrite<std::uint8_t[]>(capacity);  // NOLINT(*-avoid-c-arrays)
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel,
                           bytes.size() > kBigBlock ? kLevelForBigBlocks : kLevelForSmallBlocks);
    const std::size_t size = ZSTD_compress2(context.get(), buffer.get(), capacity, bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc{};  // With space for the worst case, nothing else can fail.
    }
    return {buffer.get(), buffer.get() + size};
}

Bytes decompressed(std::span<const std::uint8_t> bytes) {
    // Zstandard's error values are larger than the limit. Its densest block turns 4 bytes into 128 KiB.
    const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    if (size > kMostUnpackedBytes || size > bytes.size() * (ZSTD_BLOCKSIZE_MAX / 4)) {
        refuseDamagedChunk();
    }
    Bytes plain(size);
    if (ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size()) != size) {
        refuseDamagedChunk();
    }
    return plain;
}

}  // namespace jostle
