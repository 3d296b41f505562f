#include "core/analysis/chunks/row_coder.hpp"

#include "core/geometry/random.hpp"
#include "core/scene/message.hpp"
#include "tests/support/suite.hpp"

namespace jostle {
namespace {

constexpr std::size_t kWidth = 3;
using Rows = std::vector<Word>;

Bytes encoded(const std::vector<Rows>& frames) {
    RowEncoder encoder{kWidth};
    for (const Rows& rows : frames) {
        std::ranges::copy(rows, encoder.beginFrame(rows.size() / kWidth).begin());
        encoder.endFrame();
    }
    Bytes bytes;
    encoder.appendTo(bytes);
    return bytes;
}

std::vector<Rows> decoded(const Bytes& bytes, std::size_t count) {
    ByteReader reader{bytes};
    RowDecoder decoder{reader, kWidth * sizeof(Word)};
    std::vector<Rows> frames;
    while (frames.size() < count) {
        const auto rows = decoder.nextFrame();
        frames.emplace_back(rows.begin(), rows.end());
    }
    return frames;
}

/// Rows that come, go, rest and change by any number of bytes.
std::vector<Rows> churningFrames(std::uint64_t seed) {
    Random random{seed};
    std::vector<Rows> frames(1);
    while (frames.size() < 30) {
        const Rows old = frames.back();
        Rows& rows = frames.emplace_back();
        const bool many_go = random.bits() % 8 == 0;
        for (std::size_t at = 0; at <= old.size(); at += kWidth) {
            while (random.bits() % 6 == 0 || (old.empty() && rows.size() < 150 * kWidth)) {
                rows.insert(rows.end(), {random.bits() % 500, random.bits(), 0});
            }
            if (at < old.size() && random.bits() % 8 != 0 && (!many_go || at >= 100 * kWidth)) {
                const Word change = random.bits() % 2 == 0 ? 0 : random.bits() >> (random.bits() % 64);
                rows.insert(rows.end(), {old[at], old[at + 1] ^ change, old[at + 2] + (change % 2)});
            }
        }
    }
    return frames;
}

}  // namespace

class RowCoderTest : public QObject {
    Q_OBJECT

private slots:
    void givesBackEveryBit() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const std::vector<Rows> frames = churningFrames(seed);
            QVERIFY(decoded(decompressed(compressed(encoded(frames))), frames.size()) == frames);
        }
    }

    void restingRowsCostNextToNothing() {
        const Rows rows = churningFrames(1)[1];
        QVERIFY(encoded(std::vector<Rows>(101, rows)).size() - encoded({rows}).size() <= 100 * 4 + 2);
    }

    void damageIsRefusedOrReadAsOtherRows() {
        const std::vector<Rows> frames = churningFrames(2);
        const Bytes whole = encoded(frames);
        Random random{3};
        int refused = 0;
        for (int trial = 0; trial < 500; ++trial) {
            Bytes bytes = whole;
            bytes[random.bits() % (trial % 2 == 0 ? 200 : bytes.size())] = static_cast<std::uint8_t>(random.bits());
            try {
                QCOMPARE(decoded(bytes, frames.size()).size(), frames.size());
            } catch (const InputError&) {
                ++refused;
            }
        }
        QVERIFY(refused > 100);
        QVERIFY_THROWS_EXCEPTION(InputError, decoded({whole.begin(), whole.end() - 1}, frames.size()));
    }

    void aSmallTableCannotAskForAllMemory() {
        Bytes plan;
        appendNumber(plan, std::uint64_t{1} << 40);
        Bytes bytes{1};
        appendBlock(bytes, plan);
        appendBlock(bytes, {});
        QVERIFY_THROWS_EXCEPTION(InputError, decoded(bytes, 1));
    }

    void theChecksumNoticesAFlippedBit() {
        Bytes bytes = compressed(encoded(churningFrames(4)));
        bytes[bytes.size() / 2] ^= 1;
        QVERIFY_THROWS_EXCEPTION(InputError, decompressed(bytes));
        QVERIFY_THROWS_EXCEPTION(InputError, decompressed({}));
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::RowCoderTest)
#include "row_coder_test.moc"
