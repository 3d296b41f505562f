#include "widgets/charts/solver_view.hpp"

#include <QComboBox>

#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/time_chart.hpp"

namespace jostle {
namespace {

std::vector<Curve> solverCurves() {
    std::vector<Curve> curves{curveOf(Quantity::Iterations, Ink::ofSeries(6)),
                              curveOf(Quantity::SolverResidual, {&Theme::warning}),
                              curveOf(Quantity::Islands, Ink::ofSeries(2))};
    curves.back().hidden = true;
    return curves;
}

std::vector<Curve> stageCurves() {
    using enum Quantity;
    std::vector<Curve> curves;
    for (const Quantity stage : {SolveTime, ImpactsTime, NarrowPhaseTime, BroadPhaseTime, MotionTime, CouplingTime,
                                 CreaturesTime, TrafficTime}) {
        curves.push_back(curveOf(stage, Ink::ofSeries(2 + curves.size())));
        curves.back().style = CurveStyle::Stacked;
    }
    return curves;
}

}  // namespace

SolverView::SolverView(Document& document, Playback& playback, QWidget* parent) : QWidget{parent} {
    setAccessibleName(tr("Solver"));
    auto* chart = new TimeChart{document, playback};
    QComboBox* mode = choiceBox("solver-mode", tr("What to show"), {tr("Iterations"), tr("Time per stage")});
    chart->setObjectName("solver-chart");
    chart->setHints(tr("Press Play to see the solver's iterations and the time of each stage."));
    chart->addControl(mode);
    setLayout(columnOf({chart}));

    const auto show_mode = [chart](int index) {
        chart->setTitle(index == 0 ? tr("Sweeps of the slowest island") : tr("Wall-clock time of a step"));
        chart->setCurves(index == 0 ? solverCurves() : stageCurves());
    };
    connect(mode, &QComboBox::currentIndexChanged, this, show_mode);
    show_mode(0);
}

}  // namespace jostle
