#pragma once

#include <QCoreApplication>

#include "core/analysis/trails.hpp"
#include "widgets/canvas/items/canvas_item.hpp"
#include "widgets/document/forward.hpp"
#include "widgets/document/running/run_scan.hpp"

namespace jostle {

/// Where the selection has been up to the time cursor, as the recording has it. Without a selection, it follows all
/// that moves if that is little.
class TrailsItem final : public CanvasItem {
    Q_DECLARE_TR_FUNCTIONS(TrailsItem)

public:
    TrailsItem(CanvasScene& canvas, const Selection& selection, const Playback& playback);

    void layOut() override;
    bool isUpToDate() const { return scan_.isUpToDate(); }
    /// The marks, and the points of impact.
    std::vector<Vec3> landmarks() const;

private:
    void draw(QPainter& painter, const PaintContext& context) const override;
    std::vector<Participant> toFollow() const;
    double now() const;
    /// s between two marks.
    double interval() const;
    std::vector<Vec3> marksOf(const Trail& trail) const;

    const Selection& selection_;
    const Playback& playback_;
    std::vector<Participant> followed_;
    std::map<Participant, Trail> trails_;
    RunScan scan_;
};

}  // namespace jostle
