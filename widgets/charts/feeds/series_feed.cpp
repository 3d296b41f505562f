#include "widgets/charts/feeds/series_feed.hpp"

#include <utility>

#include "core/analysis/series/sampler.hpp"

namespace jostle {
namespace {

struct SeriesDigest {
    void add(const Frame& frame) { fresh.add(frame.step, frame.time, sampler.sample(frame)); }

    Sampler sampler;
    SeriesTable fresh;
};

}  // namespace

SeriesFeed::SeriesFeed(QObject* parent) : QObject{parent} {
    for (const RunScan* scan : {&whole_scan_, &close_scan_}) {
        connect(scan, &RunScan::advanced, this, &SeriesFeed::grew);
        connect(scan, &RunScan::failed, this, &SeriesFeed::failed);
    }
}

void SeriesFeed::follow(const std::shared_ptr<const Recording>& recording, const std::vector<Probe>& probes) {
    const auto source = probes.empty() ? nullptr : recording;
    if (source != whole_scan_.recording() || probes != probes_) {
        probes_ = probes;
        whole_ = start(whole_scan_, source, {});
        close_range_ = {0, -1};
        close_ = start(close_scan_, nullptr, close_range_);
    }
    whole_scan_.catchUp();
    close_scan_.catchUp();
}

SharedSeries SeriesFeed::tableFor(double from, double to) {
    if (whole_->isWhole()) {
        return whole_;
    }
    const Recording& recording = *whole_scan_.recording();
    const StepRange seen{recording.stepAt(from), recording.stepAt(to)};
    const auto capacity = static_cast<Step>(whole_->mostRows());
    if (seen.size() > capacity / 2) {
        return whole_;
    }
    if (seen.within(close_range_) != seen) {
        // It starts early, so that a series that looks back is right from the left edge on.
        const Step lead_in = seen.first - recording.stepAt(from - Sampler::kThroughputWindow);
        const Step first = std::max<Step>(seen.first - std::min(seen.size() + lead_in, capacity / 4), 0);
        close_range_ = {first, std::min(first + capacity - 1, seen.last + std::max(2 * seen.size(), capacity / 16))};
        close_ = start(close_scan_, whole_scan_.recording(), close_range_);
        close_scan_.catchUp();
    }
    const bool reaches = close_->rows() > 0 && close_->steps().back() >= std::min(seen.last, whole_->steps().back());
    return reaches ? close_ : whole_;
}

std::shared_ptr<SeriesTable> SeriesFeed::start(RunScan& scan, std::shared_ptr<const Recording> recording,
                                               StepRange range) {
    auto table = std::make_shared<SeriesTable>(probes_.size());
    const SeriesDigest empty{Sampler{probes_}, *table};
    scan.restart(std::move(recording), range, empty.sampler.needs(), empty, [table](SeriesDigest& digest) {
        const auto rows =
            std::make_shared<SeriesTable>(std::exchange(digest.fresh, SeriesTable{digest.fresh.columns()}));
        // The function itself is kept until the whole read ends, so it lets go of the rows.
        return [rows, table] { table->add(std::exchange(*rows, SeriesTable{})); };
    });
    return table;
}

}  // namespace jostle
