#pragma once

#include <QWidget>
#include <memory>
#include <vector>

#include "core/analysis/approaches.hpp"
#include "widgets/charts/feeds/refresher.hpp"
#include "widgets/document/background_task.hpp"

namespace jostle {

class TimeChart;

/// The queues at one light, and the whole network's delay and throughput, above that light's phases. Or else a
/// junction's results, or a route's time-space diagram.
class TrafficView : public QWidget {
    Q_OBJECT

public:
    TrafficView(Document& document, Playback& playback, QWidget* parent = nullptr);

    QAction* compareAction() const { return compare_; }

private:
    void addPages();
    void compareControls();
    void followScene();
    void listLights(std::vector<LightApproaches> lights);
    void followSelection();
    void rebuild();

    Document& document_;
    Playback& playback_;
    TimeChart* chart_;
    QComboBox* light_;
    QAction* compare_;
    BackgroundTask task_;
    Refresher refresher_;
    std::shared_ptr<const Scene> scene_;
    std::vector<LightApproaches> lights_;
};

}  // namespace jostle
