#pragma once

#include "core/scene/junctions/site.hpp"
#include "widgets/panels/inspector/sections/section.hpp"

class QGridLayout;

namespace jostle {

/// The selected junction's control, its turns with their counts, and its light's cycle.
class JunctionSection : public Section {
    Q_OBJECT

public:
    explicit JunctionSection(Subject& subject);

    /// Adds a button for an action that is about the junction.
    void offer(QAction* action);

private:
    /// One turn of one approach.
    struct Cell {
        std::size_t approach;
        Turn turn;
        QCheckBox* allowed;
        NumberField* count;
    };

    void refresh();
    void layOutTurns(const JunctionSite& site);
    Cell makeCell(std::size_t approach, const QString& name, Turn turn);
    void showLight(const JunctionSite& site);
    JunctionSite siteIn(const Scene& edited) const { return JunctionSite::required(edited, centre_); }

    Vec2 centre_{Vec2::Zero()};
    QComboBox* control_;
    QGridLayout* turns_;
    QLabel* cycle_;
    QWidget* timing_;
    std::vector<std::pair<CompassPoint, Turn>> laid_out_;
    std::vector<Cell> cells_;
};

}  // namespace jostle
