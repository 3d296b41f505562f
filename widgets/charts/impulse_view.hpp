#pragma once

#include <QWidget>
#include <memory>
#include <vector>

#include "widgets/charts/plot/curve.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

class ConePlot;
class TimeChart;

/// The impulses of the selected contact or body over time, beside its friction cone. Pinned ones stay for comparison.
/// Selected joints and forces show what they bear instead.
class ImpulseView : public QWidget {
    Q_OBJECT

public:
    ImpulseView(Document& document, Playback& playback, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {640, 200}; }

private:
    ContactFilter chosen() const;
    QString titleOf(const ContactFilter& filter) const;
    std::vector<Curve> curvesOf(const ContactFilter& filter) const;
    void rebuild();
    void showContacts();
    void showJoints(const std::vector<ItemId>& joints);
    void togglePin();
    void showCone();

    Document& document_;
    Playback& playback_;
    TimeChart* chart_;
    ConePlot* cone_;
    QComboBox* scope_;
    QComboBox* measure_;
    QComboBox* joint_measure_;
    QAction* pin_;
    QAction* unpin_all_;
    ContactFilter filter_;
    std::vector<ContactFilter> pinned_;
    std::shared_ptr<const Scene> named_scene_;  ///< The revision whose names the labels have.
};

}  // namespace jostle
