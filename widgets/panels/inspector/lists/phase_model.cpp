#include "widgets/panels/inspector/lists/phase_model.hpp"

#include <QApplication>
#include <QPalette>

#include "core/scene/properties/descriptions.hpp"
#include "core/scene/road_network.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/inspector/leaf_text.hpp"

namespace jostle {

PhaseModel::PhaseModel(Subject& subject) : subject_{&subject} {}

void PhaseModel::reload() {
    // The committed scene, so that a drag does not compile the network for each move.
    const std::shared_ptr<const Scene> scene = subject_->document().committed();
    if (std::exchange(compiled_, scene) != scene) {
        network_ = networkOf(*scene);
    }
    std::vector<SignalMovement> movements;
    std::vector<Phase> phases;
    if (const auto* light = scene->find<Light>(*subject_->items().begin())) {
        const std::vector<RoadNodeId>& nodes = network_.signal_plans[light - scene->lights.data()].nodes;
        movements = movementsOf(network_, nodes);
        stated_ = !light->phases.empty();
        phases = stated_ || nodes.empty() ? light->phases : defaultPhases(network_, nodes, light->control);
    }

    const bool same_shape = movements.size() == movements_.size() && phases.size() == phases_.size();
    if (!same_shape) {
        beginResetModel();
    }
    movements_ = std::move(movements);
    phases_ = std::move(phases);
    if (!same_shape) {
        endResetModel();
    } else if (rowCount() > 0 && columnCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

Aspect PhaseModel::aspectAt(const Phase& phase, std::size_t movement) const {
    return aspectIn(network_, phase, movements_[movement].connections.front());
}

void PhaseModel::cycle(const QModelIndex& cell) {
    if (!cell.isValid() || cell.row() == kDurationRow) {
        return;
    }
    // A stated entry may match many ways, so the phase is written anew with one entry a way.
    const Phase& old = phases_[cell.column()];
    Phase phase{.duration = old.duration, .stop_first = old.stop_first};
    for (std::size_t way = 0; way < movements_.size(); ++way) {
        Aspect aspect = aspectAt(old, way);
        if (std::cmp_equal(way + 1, cell.row())) {
            aspect =
                aspect == Aspect::Red ? Aspect::Green : (aspect == Aspect::Green ? Aspect::GreenYielding : Aspect::Red);
        }
        if (aspect != Aspect::Red) {
            auto& list =
                aspect == Aspect::Green ? phase.green : (aspect == Aspect::Amber ? phase.amber : phase.yielding);
            list.push_back(movements_[way].movement);
        }
    }
    std::vector<Phase> phases = phases_;
    phases[cell.column()] = std::move(phase);
    store(phases);
}

void PhaseModel::duplicate(int phase) {
    std::vector<Phase> phases = phases_;
    phases.insert(phases.begin() + phase, phases_[phase]);
    store(phases);
}

void PhaseModel::remove(int phase) {
    std::vector<Phase> phases = phases_;
    phases.erase(phases.begin() + phase);
    store(phases);
}

void PhaseModel::forgetStated() {
    store({});
}

bool PhaseModel::store(const std::vector<Phase>& phases, const std::function<void(const Slot&)>& then) {
    Light source;
    source.phases = phases;
    const Value table = *valueOf(source).find("phases");
    const Refusal refusal = subject_->change(translated(table.property().label), {"phases"}, [&](const Slot& slot) {
        slot.assign(table);
        if (then) {
            then(slot);
        }
    });
    emit answered(refusal.value_or(QString{}));
    return !refusal;
}

int PhaseModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || movements_.empty() ? 0 : static_cast<int>(movements_.size()) + 1;
}

int PhaseModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(phases_.size());
}

QString PhaseModel::nameOf(const SignalMovement& way) const {
    // Anticlockwise, starting with the traffic that heads east.
    const QStringList origins{tr("West"), tr("South-west"), tr("South"), tr("South-east"),
                              tr("East"), tr("North-east"), tr("North"), tr("North-west")};
    const QStringList turns{tr("%1, left"), tr("%1, straight"), tr("%1, right"), tr("%1, back")};
    return turns[static_cast<int>(way.turn)].arg(origins[(qRound(wrapAngle(way.heading) / (kPi / 4)) + 8) % 8]);
}

QVariant PhaseModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal) {
        return QAbstractTableModel::headerData(section, orientation, role);
    }
    if (section == kDurationRow) {
        return role == Qt::DisplayRole ? tr("Duration (s)") : QVariant{};
    }
    const SignalMovement& way = movements_[section - 1];
    if (role == Qt::ToolTipRole) {
        return plainToolTip(
            tr("From %1 to %2")
                .arg(QString::fromStdString(way.movement.from), QString::fromStdString(way.movement.to)));
    }
    return role == Qt::DisplayRole ? nameOf(way) : QVariant{};
}

QVariant PhaseModel::data(const QModelIndex& index, int role) const {
    const Phase& phase = phases_[index.column()];
    if (index.row() != kDurationRow) {
        return lampData(aspectAt(phase, index.row() - 1), role);
    }
    if (role == Qt::TextAlignmentRole) {
        return Qt::AlignCenter;
    }
    return role == Qt::DisplayRole || role == Qt::EditRole ? exactNumber(phase.duration) : QVariant{};
}

QVariant PhaseModel::lampData(Aspect aspect, int role) {
    const auto place = static_cast<int>(aspect);
    if (role == Qt::DecorationRole) {
        // The shapes differ as well as the colours.
        const Theme& theme = themeOf(QApplication::palette());
        const std::array colours{theme.signal_red, theme.signal_amber, theme.signal_green, theme.signal_green};
        return icon(std::array{"remove", "record", "give-way", "swatch"}[place], colours[place]);
    }
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
        return QStringList{tr("Red"), tr("Amber"), tr("Green, but giving way"), tr("Green")}.at(place);
    }
    return {};
}

bool PhaseModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value == data(index, role)) {
        return false;
    }
    return store(phases_, [&](const Slot& table) {
        enterText(*table[index.column()].find("duration"), std::nullopt, value.toString());
    });
}

Qt::ItemFlags PhaseModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.row() == kDurationRow ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

}  // namespace jostle
