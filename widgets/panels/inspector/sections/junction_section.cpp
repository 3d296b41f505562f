#include "widgets/panels/inspector/sections/junction_section.hpp"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include "core/analysis/approaches.hpp"
#include "core/analysis/control_study.hpp"
#include "core/network/phases.hpp"
#include "core/scene/junctions/counts.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/inspector/editors/number_field.hpp"

namespace jostle {
namespace {

constexpr std::array kCountedTurns{Turn::Left, Turn::Straight, Turn::Right};

bool hasTurn(const JunctionSite& site, LinkId approach, Turn turn) {
    return std::ranges::count(site.turnsFrom(approach), turn, &TurningMovement::turn) > 0;
}

}  // namespace

JunctionSection::JunctionSection(Subject& subject)
    : Section{subject}, control_{new QComboBox}, turns_{new QGridLayout}, cycle_{plainLabel()}, timing_{new QWidget} {
    setObjectName("junction");
    identify(*control_, "junction-control", tr("Control"));
    for (const ControlOption& option : controlOptions()) {
        control_->addItem(translated(option.name));
    }
    connect(control_, &QComboBox::activated, this, [this](int index) {
        const Vec2 centre = centre_;
        this->subject().document().selection().selectJunction(centre);  // Its light may be about to go.
        edit(tr("Change %1").arg(tr("Control")),
             [&](Scene& edited) { controlOptions()[index].applyTo(edited, centre); });
        if (const std::optional<JunctionSite> site = JunctionSite::at(scene(), centre)) {
            control_->setCurrentIndex(static_cast<int>(controlOptionAt(scene(), *site)));
        }
    });
    auto* webster = new QPushButton{tr("Webster's Timing")};
    webster->setStatusTip(tr("Takes the cycle and the greens from the turning counts, by Webster's formula."));
    connect(webster, &QPushButton::clicked, this,
            [this] { edit(tr("Time the light"), [this](Scene& edited) { applyWebster(edited, siteIn(edited)); }); });
    cycle_->setObjectName("cycle");
    timing_->setLayout(rowOf({{cycle_, 1}, webster}));
    turns_->setHorizontalSpacing(3);
    turns_->setVerticalSpacing(4);
    form().addRow(tr("Control"), control_);
    form().addRow(timing_);
    form().addRow(turns_);
    form().addRow(wrapped(mutedLabel(tr("Vehicles an hour. A turn without its tick is banned."))));
    connect(&subject, &Subject::changed, this, &JunctionSection::refresh);
    refresh();
}

void JunctionSection::offer(QAction* action) {
    auto* button = new QPushButton{action->iconText()};
    button->setStatusTip(action->statusTip());
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    form().addRow(button);
}

void JunctionSection::refresh() {
    if (subject().document().hasGesture()) {
        return;
    }
    clearRefusal();
    const std::optional<Vec2> place = subject().document().selectedJunction();
    const std::optional<JunctionSite> site = place ? JunctionSite::at(scene(), *place) : std::nullopt;
    setVisible(site.has_value());
    if (!site) {
        return;
    }
    centre_ = site->centre;
    control_->setCurrentIndex(static_cast<int>(controlOptionAt(scene(), *site)));
    control_->setEnabled(site->arms().size() > 2);
    layOutTurns(*site);
    for (const Cell& cell : cells_) {
        const LinkId approach = site->approaches()[cell.approach];
        const bool is_allowed = std::ranges::any_of(site->turnsFrom(approach), [&](const TurningMovement& way) {
            return way.turn == cell.turn && site->allows(way);
        });
        std::optional<TurnShares> counts = countsOf(scene(), *site, approach);
        cell.allowed->setChecked(is_allowed);
        cell.allowed->setEnabled(!site->isRoundabout());
        cell.count->setEnabled(is_allowed);
        cell.count->showValue(counts && is_allowed ? roundedNumber(shareOf(*counts, cell.turn)) : QString{});
    }
    showLight(*site);
}

void JunctionSection::showLight(const JunctionSite& site) {
    const std::optional<std::size_t> light = site.light();
    const bool is_fixed = light && scene().lights[*light].control == LightControl::Fixed;
    form().setRowVisible(timing_, is_fixed);
    if (is_fixed) {
        cycle_->setText(
            tr("Cycle: %1").arg(quantityText(cycleOf(site.network.signal_plans[*light], scene().lights[*light]), "s")));
    }
}

void JunctionSection::layOutTurns(const JunctionSite& site) {
    const std::vector<LinkId> approaches = site.approaches();
    std::vector<std::pair<CompassPoint, Turn>> wanted;
    for (const LinkId approach : approaches) {
        for (const Turn turn : kCountedTurns) {
            wanted.emplace_back(site.sideOf(approach), hasTurn(site, approach, turn) ? turn : Turn::Back);
        }
    }
    if (std::exchange(laid_out_, wanted) == wanted) {
        return;
    }
    cells_.clear();
    while (const std::unique_ptr<QLayoutItem> item{turns_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const std::array titles{tr("Left"), tr("Straight"), tr("Right")};
    turns_->addWidget(mutedLabel(tr("From")), 0, 0);
    for (int column = 0; column < 3; ++column) {
        turns_->addWidget(mutedLabel(titles.at(column)), 0, 1 + 2 * column, 1, 2);
        turns_->setColumnStretch(2 + 2 * column, 1);
    }
    for (int row = 0; row < std::ssize(approaches); ++row) {
        const QString side = translated(nameOf(site.sideOf(approaches[row])));
        turns_->addWidget(plainLabel(side), row + 1, 0);
        for (int column = 0; column < 3; ++column) {
            if (hasTurn(site, approaches[row], kCountedTurns.at(column))) {
                const Cell& cell =
                    cells_.emplace_back(makeCell(row, side + ", " + titles.at(column), kCountedTurns.at(column)));
                turns_->addWidget(cell.allowed, row + 1, 1 + 2 * column);
                turns_->addWidget(cell.count, row + 1, 2 + 2 * column);
            }
        }
    }
}

JunctionSection::Cell JunctionSection::makeCell(std::size_t approach, const QString& name, Turn turn) {
    auto* allowed = new QCheckBox;
    identify(*allowed, "allowed " + name, tr("%1 is allowed").arg(name));
    connect(allowed, &QCheckBox::clicked, this, [=, this](bool on) {
        edit(on ? tr("Allow a turn") : tr("Ban a turn"), [&](Scene& edited) {
            const JunctionSite site = siteIn(edited);
            setAllowed(edited, site, site.approaches().at(approach), turn, on);
        });
    });
    const auto set = [=, this](Scene& edited, double rate) {
        const JunctionSite site = siteIn(edited);
        TurnShares counts = countsOf(edited, site, site.approaches().at(approach)).value_or(TurnShares{0, 0, 0});
        shareOf(counts, turn) = rate;
        setCounts(edited, site, site.approaches().at(approach), counts);
    };
    return {approach, turn, allowed, numberField("count " + name, name, "1/h", {0, 10'000}, set, false)};
}

}  // namespace jostle
