#include "app/editor/window/video_dialog.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QProgressDialog>
#include <QPushButton>
#include <QScopeGuard>
#include <QTimer>

#include "app/editor/files/saver.hpp"
#include "app/editor/files/video_writer.hpp"
#include "app/editor/session.hpp"
#include "app/editor/window/main_window.hpp"
#include "app/editor/window/workspace.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/charts/time_chart.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/expressions.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// Of the picture's height.
constexpr double kShareOfCharts = 0.36;

}  // namespace

VideoDialog::VideoDialog(MainWindow& window)
    : LabDialog{tr("Export Video"), tr("It shows what the canvas shows now, at the run's own speed."), &window},
      window_{&window},
      format_{new QComboBox},
      from_{new QLineEdit{"0"}},
      to_{new QLineEdit},
      width_{countBox("width", 64, 7680, 1280)},
      height_{countBox("height", 64, 4320, 720)},
      rate_{countBox("rate", 1, 240, 25)},
      with_charts_{new QCheckBox{tr("With the &charts that are in sight")}} {
    const Playback& playback = window.session().playback;
    format_->setObjectName("format");
    format_->addItem(tr("MP4 video"), "mp4");
    format_->addItem(tr("Animated GIF"), "gif");
    format_->addItem(tr("Numbered PNG pictures"), "png");
    to_->setObjectName("to");
    to_->setText(roundedNumber(playback.recording()->timeAt(playback.lastStep()), 6));
    with_charts_->setObjectName("with-charts");
    auto* form = new QFormLayout;
    form->addRow(tr("F&ormat"), format_);
    form->addRow(tr("&From (s)"), from_);
    form->addRow(tr("&To (s)"), to_);
    form->addRow(tr("&Width"), width_);
    form->addRow(tr("&Height"), height_);
    form->addRow(tr("&Pictures a second"), rate_);
    form->addRow(with_charts_);
    body().addLayout(form);
    // A GIF counts its delays in hundredths of a second, and viewers slow down those below two.
    connect(format_, &QComboBox::currentIndexChanged, this,
            [this] { rate_->setMaximum(format_->currentData() == "gif" ? 50 : 240); });
    offer(tr("Export…"), QDialogButtonBox::Cancel, [this] { write(); });
    if (!VideoWriter::hasEncoder()) {
        format_->setCurrentIndex(format_->findData("png"));
        say(tr("MP4 and GIF files need the program ffmpeg, which is not installed."));
    }
}

void VideoDialog::write() {
    Playback& playback = window_->session().playback;
    const double from = evaluate(from_->text(), "s");
    const double to = evaluate(to_->text(), "s");
    const double end = playback.recording()->timeAt(playback.lastStep());
    if (from < 0 || to < from || to > end * (1 + 1e-5)) {
        throw InputError{{"The range must lie within the run, from 0 to %1 s."_tr, tidied(end)}};
    }
    const QString ending = '.' + format_->currentData().toString();
    const QString path = window_->saver().askPath(windowTitle(), {format_->currentText() + " (*" + ending + ')'});
    const auto come_back = qScopeGuard([&playback, step = playback.cursor()] { playback.seek(step); });
    if (!path.isEmpty() && film(path.endsWith(ending, Qt::CaseInsensitive) ? path : path + ending, from, to)) {
        accept();
    }
}

bool VideoDialog::film(const QString& path, double from, double to) {
    QList<TimeChart*> charts = window_->workspace().findChildren<TimeChart*>();
    charts.removeIf([this](const TimeChart* chart) { return !with_charts_->isChecked() || !chart->isVisible(); });
    const int count = static_cast<int>(std::min((to - from) * rate_->value() + 1e-6, 1e9)) + 1;
    VideoWriter writer{path, {width_->value(), height_->value()}, 1.0 * rate_->value()};
    QProgressDialog progress{tr("Writing the video…"), tr("Cancel"), 0, count, this};
    progress.setWindowModality(Qt::ApplicationModal);
    progress.setMinimumDuration(0);
    for (int index = 0; index < count; ++index) {
        progress.setValue(index);
        if (progress.wasCanceled()) {
            return false;
        }
        goTo(from + 1.0 * index / rate_->value(), index == 0 ? charts : QList<TimeChart*>{});
        writer.add(picture(charts));
    }
    writer.finish();
    return true;
}

/// Waits until the canvas and those charts have read what they show.
void VideoDialog::goTo(double time, const QList<TimeChart*>& charts) {
    Playback& playback = window_->session().playback;
    const Step step = playback.recording()->stepAt(time);
    std::optional<Message> failure;
    QTimer heartbeat;
    connect(&playback, &Playback::failed, &heartbeat, [&](const Message& why) { failure = why; });
    heartbeat.start(std::chrono::milliseconds{20});
    playback.seek(step);
    QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    while (playback.frame()->step != step || !window_->workspace().canvas().isUpToDate() ||
           !std::ranges::all_of(charts, &TimeChart::isUpToDate)) {
        if (failure) {
            throw Error{*failure};
        }
        QApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
}

QImage VideoDialog::picture(const QList<TimeChart*>& charts) {
    const int width = width_->value();
    const int below = charts.isEmpty() ? 0 : qRound(kShareOfCharts * height_->value());
    QImage image{width, height_->value(), QImage::Format_RGB32};
    image.fill(themeOf(*this).base);
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawImage(0, 0, window_->workspace().canvas().picture({width, image.height() - below}));
    QRectF area{0, 1.0 * image.height() - below, width / std::max(1.0 * charts.size(), 1.0), 1.0 * below};
    for (TimeChart* chart : charts) {
        chart->paintInto(painter, area);
        area.translate(area.width(), 0);
    }
    return image;
}

}  // namespace jostle
