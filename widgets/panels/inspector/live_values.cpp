#include "widgets/panels/inspector/live_values.hpp"

#include <QHeaderView>
#include <QMimeData>

#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/quantity_mime.hpp"

namespace jostle {
namespace {

QString textOf(const Reading& reading) {
    const std::string_view unit = infoOf(reading.series.front().quantity).unit;
    // A vector's numbers share their decimals, which give the largest four digits.
    const double largest = std::abs(std::ranges::max(reading.values, {}, [](double value) { return std::abs(value); }));
    const int decimals =
        largest < 5e-8 ? 0 : static_cast<int>(std::clamp(3 - std::floor(std::log10(largest)), 1.0, 7.0));
    const auto numbers = mapped<QStringList>(reading.values, [&](double value) {
        return reading.values.size() == 1 ? roundedNumber(value, 5) : fixedNumber(value, decimals);
    });
    return withUnit(numbers.join("  "), QUtf8StringView{unit}.toString());
}

}  // namespace

LiveValues::LiveValues(Document& document, Playback& playback, QWidget* parent)
    : QTreeWidget{parent}, document_{&document}, playback_{&playback} {
    identify(*this, "live_values", tr("Values at the time cursor"), tr("Drag a line to a chart to plot it"));
    setHeaderLabels({tr("Now"), tr("Drag to a chart")});
    headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    header()->setSectionResizeMode(0, QHeaderView::Fixed);
    setRootIsDecorated(false);
    setFrameShape(NoFrame);
    setDragDropMode(DragOnly);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::OpenHandCursor);

    connect(&playback, &Playback::frameChanged, this, &LiveValues::refresh);
    connect(&playback, &Playback::runChanged, this, &LiveValues::refresh);
    connect(&document.selection(), &Selection::changed, this, &LiveValues::refresh);
    hide();
    refresh();
}

QMimeData* LiveValues::mimeData(const QList<QTreeWidgetItem*>& items) const {
    return quantityMime(readings_[indexOfTopLevelItem(items.front())].series).release();
}

void LiveValues::refresh() {
    const SharedFrame& frame = playback_->frame();
    std::vector<Reading> readings =
        frame ? readingsOf(document_->selection(), *frame, playback_->names()) : std::vector<Reading>{};
    const bool same_lines = std::ranges::equal(readings, readings_, {}, &Reading::label, &Reading::label);
    readings_ = std::move(readings);
    if (!same_lines) {
        clear();
        for (const Reading& reading : readings_) {
            (new QTreeWidgetItem{this, {reading.label}})->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        resizeColumnToContents(0);
        setFixedHeight(header()->sizeHint().height() + topLevelItemCount() * std::max(sizeHintForRow(0), 0) + 4);
        setVisible(!readings_.empty());
    }
    for (int row = 0; row < topLevelItemCount(); ++row) {
        topLevelItem(row)->setText(1, textOf(readings_[row]));
    }
}

}  // namespace jostle
