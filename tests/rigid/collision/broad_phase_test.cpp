#include "core/rigid/collision/broad_phase.hpp"

#include <map>
#include <optional>

// oneTBB has a function with the name of this Qt keyword.
#undef emit
#include <tbb/task_arena.h>

#include "core/contact/state_hash.hpp"
#include "core/rigid/collision/collider.hpp"
#include "tests/support/random_shapes.hpp"
#include "tests/support/suite.hpp"

namespace jostle::test {
namespace {

using Key = BroadPhase::Key;
using Mobility = BroadPhase::Mobility;

/// Boxes of very different sizes that come, move and go, and the pairs as the reported changes leave them.
class Crowd {
public:
    void stir() {
        for (Key key = 0; key < boxes_.size(); ++key) {
            const double fate = random_.uniform();
            if (fate < 0.05) {
                broad_.remove(key);
                boxes_[key].reset();
            }
            if (fate > 0.02 && fate < 0.6) {
                place(key);
            }
        }
        const BroadPhase::Changes& changes = broad_.update();
        for (const BroadPhase::Pair& pair : changes.ended) {
            QVERIFY(pairs_.at(pair.slot) == std::pair(pair.a, pair.b));
            pairs_.erase(pair.slot);
        }
        for (const BroadPhase::Pair& pair : changes.begun) {
            QVERIFY(pairs_.try_emplace(pair.slot, pair.a, pair.b).second);
            QVERIFY(mobilityOf(pair.a) == Mobility::Moving);
            history_.add(pair.a + 1000 * (pair.b + 1000 * std::uint64_t{pair.slot}));
        }
    }

    void checkAgainstEveryPair() const {
        std::size_t partners = 0;
        for (Key one = 0; one < boxes_.size(); ++one) {
            if (boxes_[one]) {
                partners += broad_.partnersOf(one).size();
                checkPartnersOf(one);
            }
        }
        QCOMPARE(partners, 2 * pairs_.size());
    }

    std::uint64_t history() const { return history_.value(); }

private:
    static Mobility mobilityOf(Key key) { return key % 7 == 0 ? Mobility::Fixed : Mobility::Moving; }

    void place(Key key) {
        std::optional<Box3>& box = boxes_[key];
        if (key == 0) {
            box = Collider::plane().bounds({});
        } else if (box) {
            box->translate(randomVector(random_, 0.3));
        } else {
            const Vec3 corner = randomVector(random_, 6);
            box = Box3{corner, corner + randomBox(random_, std::pow(10, random_.uniform(-2, 1))).size};
        }
        broad_.place(key, *box, mobilityOf(key), randomVector(random_, 0.1));
    }

    void checkPartnersOf(Key one) const {
        const auto partners = broad_.partnersOf(one);
        for (Key other = 0; other < one; ++other) {
            const auto found = std::ranges::lower_bound(partners, other, {}, &BroadPhase::Partner::key);
            const bool is_pair = found != partners.end() && found->key == other;
            if (!boxes_[other] || (mobilityOf(one) == Mobility::Fixed && mobilityOf(other) == Mobility::Fixed)) {
                QVERIFY(!is_pair);
            } else if (is_pair) {
                QVERIFY(boxes_[one]->exteriorDistance(*boxes_[other]) < 2);
                QCOMPARE(pairs_.at(found->slot).first + pairs_.at(found->slot).second, one + other);
            } else {
                QVERIFY(!boxes_[one]->intersects(*boxes_[other]));
            }
        }
    }

    Random random_{1};
    std::vector<std::optional<Box3>> boxes_{400};
    BroadPhase broad_;
    std::map<BroadPhase::Slot, std::pair<Key, Key>> pairs_;
    StateHash history_;
};

}  // namespace

class BroadPhaseTest : public QObject {
    Q_OBJECT

private slots:
    void findsEveryOverlapAndNoDistantPair() {
        Crowd crowd;
        for (int step = 0; step < 40 && !QTest::currentTestFailed(); ++step) {
            crowd.stir();
            crowd.checkAgainstEveryPair();
        }
    }

    void threadsChangeNeitherSlotsNorOrder() {
        const auto history = [](int threads) {
            Crowd crowd;
            for (int step = 0; step < 20; ++step) {
                tbb::task_arena{threads}.execute([&] { crowd.stir(); });
            }
            return crowd.history();
        };
        QCOMPARE(history(1), history(tbb::task_arena::automatic));
    }

    void aProxyThatIsNotANumberMeetsNothing() {
        BroadPhase broad;
        const Box3 unit{Vec3::Zero(), Vec3::Ones()};
        broad.place(0, unit);
        broad.place(1, unit);
        QCOMPARE(broad.update().begun.size(), 1U);
        broad.place(1, unit.translated(Vec3::Constant(std::nan(""))));
        QCOMPARE(broad.update().ended.size(), 1U);
    }
};

}  // namespace jostle::test

JOSTLE_SUITE(jostle::test::BroadPhaseTest)
#include "broad_phase_test.moc"
