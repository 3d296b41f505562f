#pragma once

#include <QAbstractTableModel>
#include <functional>

#include "core/network/phases.hpp"
#include "core/scene/scene.hpp"
#include "widgets/panels/inspector/subject.hpp"

namespace jostle {

/// The selected light's phases: a column for each, with its duration and what it shows each way through the junction.
/// A light that states none shows those that it runs, and the first edit makes them its own.
class PhaseModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int kDurationRow = 0;

    explicit PhaseModel(Subject& subject);

    void reload();
    bool isStated() const { return stated_; }

    /// From red to green, to green that gives way, and back to red.
    void cycle(const QModelIndex& cell);
    void duplicate(int phase);
    void remove(int phase);
    void forgetStated();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void answered(const QString& refusal);

private:
    Aspect aspectAt(const Phase& phase, std::size_t movement) const;
    QString nameOf(const SignalMovement& way) const;
    static QVariant lampData(Aspect aspect, int role);
    bool store(const std::vector<Phase>& phases, const std::function<void(const Slot&)>& then = {});

    Subject* subject_;
    std::shared_ptr<const Scene> compiled_;  ///< The scene that the network is of.
    Network network_;
    std::vector<SignalMovement> movements_;
    std::vector<Phase> phases_;
    bool stated_{false};
};

}  // namespace jostle
