#pragma once

#include <QTest>
#include <algorithm>

#include "tests/support/widgets/mouse.hpp"
#include "widgets/charts/plot/time_plot.hpp"
#include "widgets/charts/time_chart.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/playback.hpp"

namespace jostle::test {

/// One shown view of a scene and its run.
template <class View>
struct ChartRig {
    explicit ChartRig(const Scene& scene) {
        document.replace(scene);
        window.resize(800, 220);
        view.resize(window.size());
        window.show();
    }

    /// Waits until the run has done what it was asked, and each chart shows it.
    bool settle() {
        constexpr int kLongestWait = 60'000;
        QCoreApplication::processEvents();  // A chart that was just added is shown by an event.
        return QTest::qWaitFor(
            [this] {
                return playback.isSettled() &&
                       std::ranges::all_of(window.findChildren<TimeChart*>(), [](const TimeChart* chart) {
                           return !chart->isVisible() || chart->isUpToDate();
                       });
            },
            kLongestWait);
    }

    bool run(Step steps) {
        playback.stepBy(steps);
        return settle();
    }

    bool seek(Step step) {
        playback.seek(step);
        return settle();
    }

    template <class Child>
    Child& find(const QString& name = {}) {
        return *window.findChild<Child*>(name);
    }

    TimeChart& chart() { return find<TimeChart>(); }
    Mouse mouse() { return Mouse{*chart().plot().viewport()}; }
    /// Half way up the chart.
    QPointF at(double time) { return {chart().plot().xOf(time), chart().plot().plotArea().center().y()}; }

    Document document;
    Playback playback{document};
    QWidget window;
    View view{document, playback, &window};
};

}  // namespace jostle::test
