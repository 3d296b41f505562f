#pragma once

#include "widgets/panels/inspector/sections/section.hpp"

namespace jostle {

/// A ramp's angle, a material from the list, and the mass that a density gives.
class BodySection : public Section {
    Q_OBJECT

public:
    explicit BodySection(Subject& subject);

private:
    void refresh();
    void takeSubstance(int index);

    NumberField* angle_;
    QComboBox* substance_;
    QLabel* mass_;
};

/// The friction and the restitution that hold between the selected body and each thing that it touches. An entry states
/// them for that pair.
class PairsSection : public Section {
    Q_OBJECT

public:
    PairsSection(Subject& subject, const Playback& playback);

private:
    using Partner = std::optional<std::string>;  ///< None is the floor.
    struct Row {
        Partner partner;
        std::array<NumberField*, 3> numbers;
        QWidget* reset;
    };

    const Body* body() const;
    std::vector<Partner> touchingAsDrawn(const Body& body) const;
    void startAfresh();
    void addPartnersOfFrame();
    void addRow(const Partner& partner);
    void showValues();

    const Playback* playback_;
    std::vector<Row> rows_;
    std::string shown_body_;
};

}  // namespace jostle
