#pragma once

#include <QWidget>
#include <optional>

#include "widgets/charts/plot/time_window.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

class RankingList;
class TimeChart;

/// The energy of the scene or the selection, or the ledger of where it went; and what took it.
class EnergyView : public QWidget {
    Q_OBJECT

public:
    EnergyView(Document& document, Playback& playback, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {680, 200}; }

private:
    void rebuild();
    void setRange(const std::optional<TimeSpan>& range);

    Document& document_;
    Playback& playback_;
    TimeChart* chart_;
    RankingList* ranking_;
    QComboBox* mode_;
};

}  // namespace jostle
