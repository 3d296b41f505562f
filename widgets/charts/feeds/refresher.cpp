#include "widgets/charts/feeds/refresher.hpp"

#include <QEvent>
#include <QWidget>

#include "widgets/document/controls.hpp"
#include "widgets/document/playback.hpp"

namespace jostle {
namespace {

/// A dock behind another's tab counts as visible, but lies outside its window.
bool isInsideWindow(const QWidget& widget) {
    const QWidget* window = widget.window();
    return window->rect().intersects({widget.mapTo(window, QPoint{}), widget.size()});
}

}  // namespace

Refresher::Refresher(QWidget& widget, std::chrono::milliseconds interval, std::function<void()> refresh)
    : widget_{&widget}, interval_{interval}, refresh_{std::move(refresh)} {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Refresher::tick);
    onEvent(widget, QEvent::Show, *this, [this](QEvent&) { request(); });
}

void Refresher::request() {
    pending_ = true;
    if (!timer_.isActive()) {
        timer_.start(0);
    }
}

void Refresher::watch(const Playback& playback) {
    connect(&playback, &Playback::frameChanged, this, &Refresher::request);
    connect(&playback, &Playback::runChanged, this, &Refresher::request);
    connect(&playback, &Playback::referenceChanged, this, &Refresher::request);
}

void Refresher::tick() {
    if (!pending_ || !widget_->isVisible()) {
        return;
    }
    timer_.start(interval_);
    if (isInsideWindow(*widget_)) {
        pending_ = false;
        refresh_();
    }
}

}  // namespace jostle
