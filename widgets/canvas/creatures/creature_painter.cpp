#include <QPainter>
#include <algorithm>

#include "core/creatures/skeleton.hpp"
#include "widgets/canvas/creatures/animal.hpp"
#include "widgets/canvas/paint/solid_painter.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

// Pixels of an animal's widest radius from which it has a body, then features, and then everything.
constexpr double kBodyDetail = 1.2;
constexpr double kFeatureDetail = 3;
constexpr double kFullDetail = 5;

using Chain = std::vector<std::uint32_t>;

/// Whether a chain turns too sharply on its way to the next member for one smooth skin to cover the joint.
bool kinks(const Animal& animal, const Chain& chain, std::uint32_t next) {
    if (chain.size() < 2) {
        return false;
    }
    const Vec2& joint = animal.position(chain.back());
    const Vec2 turn = seenAlong(animal.position(next) - joint, joint - animal.position(chain[chain.size() - 2]));
    constexpr double kSharpest = 4;  // The tangent of 76°.
    return std::abs(turn.y()) > kSharpest * turn.x();
}

/// The body as smooth chains of members. A branch begins at the member that it leaves.
std::vector<Chain> chainsOf(const Animal& animal) {
    const Anatomy& anatomy = animal.anatomy;
    std::vector<Chain> chains{{0}};
    for (std::uint32_t member = 1; member < anatomy.body_size; ++member) {
        if (const std::uint32_t parent = anatomy.members[member].parent;
            parent + 1 != member || kinks(animal, chains.back(), member)) {
            chains.push_back({parent});
        }
        chains.back().push_back(member);
    }
    for (const Anatomy::Loop& loop : anatomy.loops) {
        if (const auto ending = std::ranges::find(chains, loop.b, [](const Chain& chain) { return chain.back(); });
            ending != chains.end() && !kinks(animal, *ending, loop.a)) {
            ending->push_back(loop.a);
        } else {
            chains.push_back({loop.a, loop.b});
        }
    }
    return chains;
}

class AnimalPainter {
public:
    AnimalPainter(QPainter& painter, const Animal& animal, const SkinColours& colours)
        : painter_{painter}, animal_{animal}, colours_{colours}, chains_{chainsOf(animal)} {
        for (std::uint32_t member = 0; member < animal.anatomy.members.size(); ++member) {
            discs_.push_back(animal.disc(member));
            widest_ = std::max(widest_, discs_.back().radius);
        }
    }

    void paint() {
        const Skin skin = animal_.pose.plan.skin.value_or(Skin::Plain);
        if (widest_ < kBodyDetail) {
            paintLines(colours_.base);
        } else if (skin == Skin::None) {
            paintBalls();
        } else if (widest_ < kFeatureDetail) {
            paintLegLines();
            fill(tubesOf(discs_), colours_.dark, 1, 0.2);
        } else {
            paintSkinned(skin);
        }
    }

private:
    std::vector<Tube> tubesOf(const std::vector<Disc>& discs) const {
        std::vector<Tube> tubes;
        std::vector<Disc> own;
        for (const Chain& chain : chains_) {
            own.clear();
            for (const std::uint32_t member : chain) {
                own.push_back(discs[member]);
            }
            tubes.emplace_back(own);
        }
        return tubes;
    }

    void fill(const std::vector<Tube>& tubes, const QColor& colour, double share, double pixels) {
        setInk(painter_, Qt::NoPen, colour);
        for (const Tube& tube : tubes) {
            painter_.drawPolygon(tube.outline(share, pixels), Qt::WindingFill);
        }
    }

    void paintLines(const QColor& colour) {
        painter_.setPen(QPen{colour, 0});
        for (const Chain& chain : chains_) {
            const auto line =
                mapped<QPolygonF>(chain, [&](const std::uint32_t member) { return toPoint(discs_[member].centre); });
            painter_.drawPolyline(line);
        }
        painter_.fillRect(QRectF{toPoint(discs_[0].centre) - QPointF{1, 1}, QSizeF{2, 2}}, colour);
    }

    void paintLegLines() {
        painter_.setPen(QPen{colours_.dark, 0});
        for (std::uint32_t member = animal_.anatomy.body_size; member < discs_.size(); ++member) {
            painter_.drawLine(toPoint(discs_[member].centre),
                              toPoint(discs_[animal_.anatomy.members[member].parent].centre));
        }
    }

    void paintBalls() {
        paintLines(colours_.edge);
        paintLegLines();
        paintFeaturesBelow(painter_, animal_, colours_);
        setInk(painter_, QPen{colours_.edge, 1}, colours_.base);
        for (std::size_t member = discs_.size(); member-- > 0;) {
            painter_.drawEllipse(toPoint(discs_[member].centre), discs_[member].radius, discs_[member].radius);
        }
        paintFeaturesAbove(painter_, animal_, colours_);
    }

    void paintShadow() {
        const Camera& camera = animal_.context.camera;
        // Outlined in the plan, at the screen's scale, and then laid on the floor.
        std::vector<Disc> discs;
        discs.reserve(animal_.anatomy.body_size);
        for (std::uint32_t member = 0; member < animal_.anatomy.body_size; ++member) {
            discs.push_back({camera.scale() * shadowOnFloor(animal_.centre(member)), discs_[member].radius});
        }
        const QTransform screen = painter_.transform();
        painter_.setTransform(QTransform::fromScale(1 / camera.scale(), 1 / camera.scale()) * camera.planToScreen(),
                              true);
        fill(tubesOf(discs), animal_.context.theme.shadow, 1, 0);
        painter_.setTransform(screen);
    }

    void addToes(std::vector<Tube>& tubes, const Anatomy::Limb& limb) const {
        const Vec2 shin = animal_.position(limb.foot) - animal_.position(animal_.anatomy.members[limb.foot].parent);
        const Vec2 pointing = unitOr(shin.normalized() + animal_.forward(limb.root), Vec2::UnitX());
        const Disc& foot = discs_[limb.foot];
        for (const double spread : {-1.05, -0.35, 0.35, 1.05}) {
            const Vec2 toe =
                (2.3 - 0.4 * std::abs(spread)) * animal_.plan(limb.foot).radius * turned(pointing, directionOf(spread));
            const Vec2 tip = foot.centre + toVector(animal_.context.camera.toScreenOffset(atHeight(toe, 0)));
            tubes.emplace_back(std::array{Disc{foot.centre, 0.42 * foot.radius}, Disc{tip, 0.34 * foot.radius}});
        }
    }

    std::vector<Tube> legs() const {
        std::vector<Tube> tubes;
        for (const Anatomy::Limb& limb : animal_.anatomy.limbs) {
            Disc upper{discs_[limb.root].centre, std::min(discs_[limb.root].radius, 1.6 * discs_[limb.first].radius)};
            for (std::uint32_t member = limb.first; member <= limb.foot; ++member) {
                tubes.emplace_back(std::array{upper, discs_[member]});
                upper = discs_[member];
            }
            if (upper.radius > 1.8) {
                addToes(tubes, limb);
            }
        }
        return tubes;
    }

    /// The skin spans each loop.
    void paintWebs() {
        setInk(painter_, Qt::NoPen, mixed(colours_.base, colours_.light, 0.5));
        for (const Anatomy::Loop& loop : animal_.anatomy.loops) {
            QPolygonF web{{toPoint(discs_[loop.a].centre)}};
            for (std::uint32_t member = loop.b; member > loop.a; member = animal_.anatomy.members[member].parent) {
                web << toPoint(discs_[member].centre);
            }
            painter_.drawPolygon(web);
        }
    }

    void paintSkinned(Skin skin) {
        const bool full = widest_ >= kFullDetail;
        // Edges are wider fills beneath, not strokes, so that branches merge into one silhouette.
        const double edge = std::clamp(widest_ / 14, 0.7, 2.0);
        const std::vector<Tube> body = tubesOf(discs_);
        const std::vector<Tube> limbs = legs();
        if (full) {
            paintShadow();
            fill(limbs, colours_.edge, 1, edge);
        }
        fill(limbs, colours_.dark, 1, 0);
        paintFeaturesBelow(painter_, animal_, colours_);
        paintWebs();
        fill(body, colours_.edge, 1, edge);
        if (full) {
            fill(body, colours_.dark, 1, 0);
        }
        fill(body, colours_.base, full ? 0.78 : 1, 0);

        if (full) {
            std::vector<Disc> lit = discs_;
            for (Disc& disc : lit) {
                disc.centre -= Vec2::Constant(0.18 * disc.radius);
            }
            fill(tubesOf(lit), mixed(colours_.base, Qt::white, 0.13), 0.42, 0);
        }
        for (const Tube& tube : body) {
            paintPattern(painter_, tube, full || skin == Skin::Banded ? skin : Skin::Plain, colours_);
        }
        paintFeaturesAbove(painter_, animal_, colours_);
    }

    QPainter& painter_;
    const Animal& animal_;
    const SkinColours& colours_;
    std::vector<Chain> chains_;
    std::vector<Disc> discs_;
    double widest_{0};
};

}  // namespace

void paintCreature(QPainter& painter, const PaintContext& context, const CreaturePose& pose) {
    const SkinColours colours{pose.plan, context.theme};
    for (const Anatomy& anatomy : pose.anatomy) {
        AnimalPainter{painter, Animal{context, pose, anatomy}, colours}.paint();
    }
}

}  // namespace jostle
