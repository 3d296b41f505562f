#include "widgets/charts/transport/effort_menu.hpp"

#include <algorithm>
#include <set>

#include "core/scene/properties/descriptions.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/playback.hpp"

namespace jostle {

EffortMenu::EffortMenu(Document& document, Playback& playback, const StepRange& steps, QWidget* parent)
    : QMenu{parent} {
    setObjectName("effort-menu");
    setAttribute(Qt::WA_DeleteOnClose);
    addAction(steps.size() == 1 ? tr("Step %1 did not converge").arg(steps.first)
                                : tr("Steps %1 to %2 did not all converge").arg(steps.first).arg(steps.last))
        ->setEnabled(false);

    const WorldSettings& world = document.committed()->world;
    const auto most = static_cast<int>(valueOf(world).find("solver")->find("effort")->property().range.most);
    for (const int effort :
         std::set{std::min(4 * world.solver.effort, most), std::min(16 * world.solver.effort, most)}) {
        QAction* offer = addAction(tr("Run Again with Effort %1").arg(effort), [&document, &playback, steps, effort] {
            playback.seek(steps.first - 1);
            document.edit(tr("Raise Solver Effort"), [&](Scene& scene) { scene.world.solver.effort = effort; });
            playback.simulateTo(steps.last);
        });
        offer->setStatusTip(tr("The scene keeps that effort, and the later steps are dropped"));
    }
}

}  // namespace jostle
