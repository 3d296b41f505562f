#include "app/editor/termination.hpp"

#include <QCoreApplication>
#include <QTimer>
#include <csignal>

namespace jostle {
namespace {

/// As shells report a process that a signal ended.
constexpr int kSignalledStatus = 128;

volatile std::sig_atomic_t caught_signal = 0;

extern "C" void noteSignal(int number) {
    caught_signal = number;
    std::signal(number, SIG_DFL);
}

}  // namespace

void leaveEventLoopOnSignals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(number, noteSignal) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
    auto* watch = new QTimer{QCoreApplication::instance()};
    QObject::connect(watch, &QTimer::timeout, [] {
        if (caught_signal != 0) {
            QCoreApplication::exit(kSignalledStatus + caught_signal);
        }
    });
    watch->start(std::chrono::milliseconds{250});
}

}  // namespace jostle
