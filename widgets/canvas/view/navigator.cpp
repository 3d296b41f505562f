#include "widgets/canvas/view/navigator.hpp"

#include <QActionGroup>
#include <QGuiApplication>
#include <array>

#include "widgets/canvas/paint/legends.hpp"
#include "widgets/canvas/view/framing.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/selection.hpp"

namespace jostle {
namespace {

constexpr std::array kFixedViewpoints{Viewpoint::plan(), Viewpoint::front(), Viewpoint::side()};
constexpr double kZoomStep = 1.5;
constexpr double kRadiansAPixel = 0.008;
constexpr double kMargin = 48;  ///< Pixels.

/// The middle of the primitives in sight. As a median, it is not dragged off by one that has fallen out of the world.
std::optional<Vec3> middleOfSight(const CanvasScene& canvas, const Camera& camera) {
    std::vector<Vec3> middles;
    for (const Primitive& primitive : canvas.primitives()) {
        if (primitive.screenBounds(camera).intersects(camera.viewport())) {
            middles.push_back(primitive.middle());
        }
    }
    if (middles.empty()) {
        return std::nullopt;
    }
    Vec3 median;
    const auto half = middles.begin() + std::ssize(middles) / 2;
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::nth_element(middles, half, {}, [axis](const Vec3& middle) { return middle[axis]; });
        median[axis] = (*half)[axis];
    }
    return median;
}

}  // namespace

Navigator::Navigator(const CanvasScene& canvas, const Selection& selection) : canvas_{canvas}, selection_{selection} {
    auto* group = new QActionGroup{this};
    const auto add_viewpoint = [&](const ActionSpec& spec, const Viewpoint& viewpoint) {
        viewpoints_ << group->addAction(makeAction(this, spec, [this, &viewpoint] { look(viewpoint); }));
        viewpoints_.back()->setCheckable(true);
    };
    add_viewpoint({"view_plan", tr("Plan View"), tr("Looks down on the floor."), "view-plan", Qt::Key_1},
                  kFixedViewpoints[0]);
    add_viewpoint(
        {"view_front", tr("Front View"), tr("Looks along y, with x to the right and z up."), "view-front", Qt::Key_2},
        kFixedViewpoints[1]);
    add_viewpoint(
        {"view_side", tr("Side View"), tr("Looks against x, with y to the right and z up."), "view-side", Qt::Key_3},
        kFixedViewpoints[2]);
    add_viewpoint({"view_turned", tr("Turned View"), tr("Looks from an angle. Drag the axes in the corner to turn it."),
                   "orbit", Qt::Key_4},
                  turned_);
    viewpoints_.front()->setChecked(true);

    const auto add = [this](const ActionSpec& spec, const auto& run) { zoom_ << makeAction(this, spec, run); };
    add({"zoom_in", tr("Zoom In"), tr("The wheel zooms at the pointer."), "zoom-in", QKeySequence::ZoomIn},
        [this] { zoomAt(camera_.viewport().center(), kZoomStep); });
    add({"zoom_out", tr("Zoom Out"), tr("The wheel zooms at the pointer."), "zoom-out", QKeySequence::ZoomOut},
        [this] { zoomAt(camera_.viewport().center(), 1 / kZoomStep); });
    add({"fit_all", tr("Fit All"), tr("Shows the whole scene."), "fit", Qt::Key_F}, [this] { fitAll(); });
    add({"fit_selection", tr("Fit Selection"), tr("Fills the view with the selection."), "fit-selection",
         Qt::SHIFT | Qt::Key_F},
        [this] { fitSelection(); });
    add({"follow_selection", tr("Follow Selection"), tr("Keeps the selection in the middle while it moves."), "follow",
         Qt::CTRL | Qt::SHIFT | Qt::Key_F},
        [this] { follow(); });
    follow_ = zoom_.back();
    follow_->setCheckable(true);
    // On most keyboards the plus sign needs Shift.
    zoom_.front()->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
}

void Navigator::resize(QSizeF size) {
    camera_.resize(size);
    if (fitted_) {
        fitSubject();
    }
    emit moved();
}

void Navigator::showAfresh(const std::optional<SavedView>& saved) {
    follow_->setChecked(false);
    saved_ = saved;
    camera_.turnTo(aim_ = saved ? Viewpoint{saved->yaw, saved->tilt} : bestViewpoint(canvas_.scene()));
    fitSubject();
    announce();
    fitted_ = true;
}

void Navigator::pan(QPointF pixels) {
    follow_->setChecked(false);
    camera_.pan(pixels);
    announce();
}

void Navigator::turn(QPointF pixels) {
    aim_ = {aim_.yaw - pixels.x() * kRadiansAPixel, std::clamp(aim_.tilt - pixels.y() * kRadiansAPixel, 0.0, kPi / 2)};
    camera_.turnTo(aim_);
    turned_ = camera_.isLevel() || camera_.isOverhead() ? turned_ : camera_.viewpoint();
    announce();
}

void Navigator::zoomAt(QPointF screen, double factor) {
    camera_.zoomAt(follow_->isChecked() ? camera_.viewport().center() : screen, factor);
    announce();
}

void Navigator::look(Viewpoint viewpoint) {
    std::vector<Camera> left = left_;
    std::erase_if(left, [this](const Camera& one) {
        return one.viewpoint() == camera_.viewpoint() || one.viewport() != camera_.viewport();
    });
    left.push_back(camera_);
    if (const auto known = std::ranges::find(left, viewpoint, &Camera::viewpoint); known != left.end()) {
        camera_ = *known;
        aim_ = viewpoint;
    } else {
        turnAroundSubject(viewpoint);
    }
    announce();
    left_ = std::move(left);
}

void Navigator::turnAroundSubject(Viewpoint viewpoint) {
    // What is selected, or else the scene, must be in sight from the new side too.
    const Box3 selected = selectionBounds();
    const std::optional<Vec3> subject = selected.isEmpty() ? middleOfSight(canvas_, camera_) : Vec3{selected.center()};
    Vec3 centre = camera_.centre();
    if (subject) {
        centre = camera_.inDragPlane(camera_.viewport().center(), *subject);
    }
    centre.z() = subject ? subject->z() : 0;
    camera_.turnTo(aim_ = viewpoint);
    if (camera_.isLevel() && canvas_.scene().world.floor) {
        centre.z() = std::max(centre.z(), 0.25 * camera_.viewport().height() / camera_.scale());
    }
    camera_.centreOn(centre);
    if (subject && !camera_.viewport().contains(camera_.toScreen(*subject))) {
        camera_.centreOn(*subject);
    }
}

void Navigator::makeRoomFor(double metres) {
    const double factor = camera_.viewport().width() / metres / camera_.scale();
    if (factor < 1) {
        zoomAt(camera_.viewport().center(), factor);
    }
}

void Navigator::revealSelection() {
    const Box3 bounds = selectionBounds();
    if (!bounds.isEmpty() && !camera_.viewport().contains(camera_.toScreen(bounds.center()))) {
        camera_.centreOn(bounds.center());
        announce();
    }
}

void Navigator::follow() {
    if (const Box3 bounds = follow_->isChecked() ? selectionBounds() : Box3{}; !bounds.isEmpty()) {
        camera_.centreOn(bounds.center());
        announce();
    }
}

void Navigator::fitSubject() {
    if (saved_) {
        camera_.zoomAt({}, camera_.viewport().height() / saved_->height / camera_.scale());
        camera_.centreOn(saved_->centre);
        return;
    }
    // In the part of the view that is below the note.
    const QSizeF whole = camera_.viewport().size();
    const double covered =
        std::max(noteBox(canvas_.scene(), camera_, QGuiApplication::font()).bottom() - kMargin / 3, 0.0);
    camera_.resize(whole - QSizeF{0, covered});
    frameSubject(camera_, canvas_, kMargin);
    camera_.resize(whole);
    camera_.pan({0, covered / 2});
}

void Navigator::fitAll() {
    follow_->setChecked(false);
    frameAll(camera_, canvas_, kMargin);
    announce();
}

void Navigator::fitSelection() {
    const Box3 bounds = selectionBounds();
    if (bounds.isEmpty()) {
        fitAll();
    } else if (selection_.contact()) {
        camera_.centreOn(bounds.center());
    } else {
        frame(camera_, bounds, 2 * kMargin);
    }
    announce();
}

Box3 Navigator::selectionBounds() const {
    const auto bounds_of = [this](const Participant& part) {
        const Primitive* primitive = canvas_.primitiveOf(part);
        return primitive != nullptr ? primitive->bounds() : Box3{};
    };
    if (selection_.contact() && canvas_.frame() != nullptr) {
        const std::vector<ContactRecord>& contacts = canvas_.frame()->contacts;
        const auto found = std::ranges::find(contacts, selection_.contact()->id, &ContactRecord::id);
        return found != contacts.end() ? Box3{found->point} : bounds_of(selection_.contact()->a);
    }
    return selection_.part() ? bounds_of(*selection_.part()) : canvas_.boundsOf(selection_.items());
}

void Navigator::announce() {
    // m. Following a body out of the world must end while a pixel still has digits left.
    constexpr double kFarthest = 1e9;
    camera_.centreOn(camera_.centre().cwiseMax(-kFarthest).cwiseMin(kFarthest));
    fitted_ = false;
    left_.clear();
    viewpoints_[std::ranges::find(kFixedViewpoints, camera_.viewpoint()) - kFixedViewpoints.begin()]->setChecked(true);
    emit moved();
}

}  // namespace jostle
