#include "widgets/canvas/view/navigator.hpp"

#include <QAction>
#include <QActionGroup>
#include <QGuiApplication>
#include <array>

#include "widgets/canvas/paint/legends.hpp"
#include "widgets/canvas/stage/extents.hpp"
#include "widgets/canvas/view/framing.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/selection.hpp"

namespace jostle {
namespace {

constexpr std::array kFixedViewpoints{Viewpoint::plan(), Viewpoint::front(), Viewpoint::side()};
constexpr double kZoomStep = 1.5;
constexpr double kRadiansAPixel = 0.008;
constexpr double kMargin = 48;  ///< Pixels.

/// The middle of the figures in sight. As a median, it is not dragged off by one that has fallen out of the world.
std::optional<Vec3> middleOfSight(const Stage& stage, const Camera& camera) {
    std::vector<Vec3> middles;
    for (const Figure& figure : stage.figures()) {
        if (figure.screenBounds(camera).intersects(camera.viewport())) {
            middles.push_back(figure.middle());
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

Navigator::Navigator(const Stage& stage, const Selection& selection) : stage_{stage}, selection_{selection} {
    addViewpoints();
    addZoomActions();
}

void Navigator::addViewpoints() {
    viewpoints_ = {
        makeAction(this, {"view_plan", tr("Plan View"), tr("Looks down on the floor."), "view-plan", Qt::Key_1},
                   [this] { look(Viewpoint::plan()); }),
        makeAction(this,
                   {"view_front", tr("Front View"), tr("Looks along y, with x to the right and z up."), "view-front",
                    Qt::Key_2},
                   [this] { look(Viewpoint::front()); }),
        makeAction(this,
                   {"view_side", tr("Side View"), tr("Looks against x, with y to the right and z up."), "view-side",
                    Qt::Key_3},
                   [this] { look(Viewpoint::side()); }),
        makeAction(this,
                   {"view_turned", tr("Turned View"),
                    tr("Looks from an angle. Drag the axes in the corner to turn it."), "orbit", Qt::Key_4},
                   [this] { look(turned_); }),
    };
    auto* group = new QActionGroup{this};
    for (QAction* action : std::as_const(viewpoints_)) {
        group->addAction(action)->setCheckable(true);
    }
    viewpoints_.front()->setChecked(true);
}

void Navigator::addZoomActions() {
    follow_ =
        makeAction(this,
                   {"follow_selection", tr("Follow Selection"), tr("Keeps the selection in the middle while it moves."),
                    "follow", Qt::CTRL | Qt::SHIFT | Qt::Key_F},
                   [this] { follow(); });
    follow_->setCheckable(true);
    zoom_ = {
        makeAction(this,
                   {"zoom_in", tr("Zoom In"), tr("The wheel zooms at the pointer."), "zoom-in", QKeySequence::ZoomIn},
                   [this] { zoomAt(camera_.viewport().center(), kZoomStep); }),
        makeAction(
            this,
            {"zoom_out", tr("Zoom Out"), tr("The wheel zooms at the pointer."), "zoom-out", QKeySequence::ZoomOut},
            [this] { zoomAt(camera_.viewport().center(), 1 / kZoomStep); }),
        makeAction(this, {"fit_all", tr("Fit All"), tr("Shows the whole scene."), "fit", Qt::Key_F},
                   [this] { fitAll(); }),
        makeAction(this,
                   {"fit_selection", tr("Fit Selection"), tr("Fills the view with the selection."), "fit-selection",
                    Qt::SHIFT | Qt::Key_F},
                   [this] { fitSelection(); }),
        follow_,
    };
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

void Navigator::showAfresh() {
    follow_->setChecked(false);
    camera_.turnTo(aim_ = bestViewpoint(stage_.scene()));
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
    // What is selected, or else the scene, must be in sight from the new side too.
    const Box3 selected = selectionBounds();
    const std::optional<Vec3> subject = selected.isEmpty() ? middleOfSight(stage_, camera_) : Vec3{selected.center()};
    Vec3 centre = camera_.centre();
    if (subject) {
        centre = camera_.inDragPlane(camera_.viewport().center(), *subject);
    }
    centre.z() = subject ? subject->z() : 0;
    camera_.turnTo(aim_ = viewpoint);
    if (camera_.isLevel() && stage_.scene().world.floor) {
        centre.z() = std::max(centre.z(), 0.25 * camera_.viewport().height() / camera_.scale());
    }
    camera_.centreOn(centre);
    if (subject && !camera_.viewport().contains(camera_.toScreen(*subject))) {
        camera_.centreOn(*subject);
    }
    announce();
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
    // In the part of the view that is below the note.
    const QSizeF whole = camera_.viewport().size();
    const double covered =
        std::max(noteBox(stage_.scene(), camera_, QGuiApplication::font()).bottom() - kMargin / 3, 0.0);
    camera_.resize(whole - QSizeF{0, covered});
    frameSubject(camera_, stage_, kMargin);
    camera_.resize(whole);
    camera_.pan({0, covered / 2});
}

void Navigator::fitAll() {
    follow_->setChecked(false);
    frameAll(camera_, stage_, kMargin);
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
    if (selection_.contact() && stage_.frame() != nullptr) {
        const std::vector<ContactRecord>& contacts = stage_.frame()->contacts;
        const auto found = std::ranges::find(contacts, selection_.contact()->id, &ContactRecord::id);
        return found != contacts.end() ? Box3{found->point} : boundsOf(stage_, selection_.contact()->a);
    }
    return selection_.part() ? boundsOf(stage_, *selection_.part()) : boundsOf(stage_, selection_.items());
}

void Navigator::announce() {
    // m. Following a body out of the world must end while a pixel still has digits left.
    constexpr double kFarthest = 1e9;
    camera_.centreOn(camera_.centre().cwiseMax(-kFarthest).cwiseMin(kFarthest));
    fitted_ = false;
    viewpoints_[std::ranges::find(kFixedViewpoints, camera_.viewpoint()) - kFixedViewpoints.begin()]->setChecked(true);
    emit moved();
}

}  // namespace jostle
