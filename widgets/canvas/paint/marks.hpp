#pragma once

#include <QColor>
#include <vector>

#include "core/scene/problem.hpp"
#include "widgets/canvas/paint/paint_context.hpp"

class QPainter;

namespace jostle {

class Document;

// What is painted over the scene to say something about it.

/// A line around each of those items, and around the node or vehicle.
void paintOutlines(QPainter& painter, const PaintContext& context, const std::set<ItemId>& items,
                   const std::optional<Participant>& part, const QColor& colour);
void paintNames(QPainter& painter, const PaintContext& context);
/// Whatever moves in the reference run, as dashed outlines.
void paintGhosts(QPainter& painter, const PaintContext& context, const Stage& reference);
/// The starting velocity of each body that has one, until the run starts.
void paintVelocities(QPainter& painter, const PaintContext& context);

/// The arrow of a velocity, in pixels. It grows with the square root of the speed, whatever the zoom.
QPointF velocityArrow(const Vec3& velocity, const Camera& camera);
/// The speed of an arrow that many pixels long, if it lies in the plane of the screen.
double speedOfArrow(double pixels);

struct ProblemMark {
    const Problem* problem;
    QPointF at;
};

constexpr double kProblemMarkRadius = 9;

/// The problems that have a place in sight. They are those of the committed scene, so there are none during a
/// gesture, nor for bodies that the run has moved on.
std::vector<ProblemMark> problemMarks(const Document& document, const Stage& stage, const Camera& camera);
void paintProblems(QPainter& painter, const PaintContext& context, const Document& document);

}  // namespace jostle
