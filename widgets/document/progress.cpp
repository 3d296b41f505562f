#include "widgets/document/progress.hpp"

#include <QApplication>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>
#include <atomic>

namespace jostle {
namespace {

using namespace std::chrono_literals;

/// Shorter work shows no dialog, which would only flicker.
constexpr int kPatienceInMs = 250;
constexpr int kBarSteps = 1000;

}  // namespace

bool runWithProgress(QWidget* window, const QString& label, const std::function<void(const ProgressReport&)>& work) {
    std::atomic<double> share{-1};
    std::atomic<bool> cancelled{false};
    QThreadPool pool;
    QFuture<void> done = QtConcurrent::run(&pool, work, ProgressReport{[&](double reached) {
        share = reached;
        return !cancelled;
    }});
    if (!pool.waitForDone(kPatienceInMs)) {
        QProgressDialog dialog{window};
        auto* words = new QLabel{label};
        words->setTextFormat(Qt::PlainText);
        dialog.setLabel(words);
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setRange(0, 0);
        dialog.setAutoReset(false);
        dialog.setMinimumWidth(380);
        // The work may not be able to stop at once, so the dialog stays until it has.
        QObject::disconnect(&dialog, SIGNAL(canceled()), &dialog, SLOT(cancel()));
        QObject::connect(&dialog, &QProgressDialog::canceled, [&] { cancelled = true; });
        QTimer heartbeat;
        heartbeat.start(30ms);
        while (!done.isFinished()) {
            dialog.show();
            if (share >= 0) {
                dialog.setMaximum(kBarSteps);
                dialog.setValue(static_cast<int>(share * kBarSteps));
            }
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }
    try {
        done.waitForFinished();
    } catch (const QUnhandledException& wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
    return !cancelled;
}

}  // namespace jostle
