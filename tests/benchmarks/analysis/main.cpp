// What recording and charting cost: analysis_benchmark [chart] [scrub] [record] [memory]
// Times are CPU time, so that other work on the machine does not count. The memory figure is the process's peak, so
// ask for it alone.

#include <QApplication>
#include <QBoxLayout>
#include <algorithm>
#include <ctime>
#include <thread>

#include <fmt/core.h>
#include <sys/resource.h>

#include "core/geometry/random.hpp"
#include "core/io/recording/temporary_store.hpp"
#include "core/simulation/threads.hpp"
#include "tests/benchmarks/rigid/scenes.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/charts/energy_view.hpp"
#include "widgets/charts/impulse_view.hpp"
#include "widgets/charts/plot/time_plot.hpp"
#include "widgets/charts/time_chart.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/playback.hpp"

namespace jostle {
namespace {

constexpr int kSamples = 40;
constexpr double kMegabyte = 1 << 20;

double milliseconds(clockid_t clock = CLOCK_THREAD_CPUTIME_ID) {
    timespec now{};
    clock_gettime(clock, &now);
    return (static_cast<double>(now.tv_sec) * 1e3) + (static_cast<double>(now.tv_nsec) / 1e6);
}

void report(std::string_view what, const std::function<void()>& work) {
    std::vector<double> times;
    for (int sample = 0; sample < kSamples; ++sample) {
        const double start = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
        work();
        times.push_back(milliseconds(CLOCK_PROCESS_CPUTIME_ID) - start);
    }
    std::ranges::sort(times);
    fmt::print("{:<62} median {:5.1f} ms, worst {:5.1f} ms\n", what, times[times.size() / 2], times.back());
}

void measureChart(std::string_view kind, CurveStyle style, const std::function<double(Step, std::size_t)>& value) {
    constexpr Step kSteps = 200'000;
    constexpr double kDt = 0.016;
    std::vector<Curve> curves;
    while (curves.size() < 12) {
        curves.push_back(curveOf(Quantity::NormalImpulse, Ink::ofSeries(curves.size())));
        curves.back().style = style;
    }
    const auto table = std::make_shared<SeriesTable>(curves.size());
    std::vector<double> values(curves.size());
    for (Step step = 0; step < kSteps; ++step) {
        for (std::size_t series = 0; series < values.size(); ++series) {
            values[series] = value(step, series);
        }
        table->add(step, kDt * static_cast<double>(step), values);
    }
    TimePlot plot;
    plot.resize(1600, 220);
    plot.setCurves(curves);
    plot.timeWindow().setRun(kDt * kSteps, kDt);
    plot.show();
    QApplication::processEvents();
    double from = 0;
    for (const double budget : {kSeriesBudget, HUGE_VAL}) {
        plot.setSeriesBudget(budget);
        const auto redraw = [&] {
            from += 0.1;
            plot.timeWindow().show({from, from + (kDt * kSteps)});
            plot.setTables(table, nullptr);
            plot.viewport()->repaint();
        };
        redraw();
        report(budget == kSeriesBudget ? fmt::format("Redraw after a pan, 12 {} curves of 200,000 steps", kind)
                                       : "  if all were series",
               redraw);
    }
}

void measureCharts() {
    Random random{1};
    const auto wave = [](Step step, std::size_t series) {
        return static_cast<double>(series) + std::sin(1e-4 * static_cast<double>(step * (series + 1)));
    };
    const auto noisy = [&](Step step, std::size_t series) { return wave(step, series) + (0.3 * random.normal()); };
    const auto lasting = [&](Step steps, Step period) {
        return [=](Step step, std::size_t series) {
            return (step + 97 * static_cast<Step>(series)) % period < steps ? wave(step, series) : kGap;
        };
    };
    measureChart("smooth", CurveStyle::Line, wave);
    measureChart("gapped", CurveStyle::Line, lasting(20'000, 25'000));
    measureChart("few-stemmed", CurveStyle::Line, lasting(1, 12'000));
    measureChart("smooth stacked", CurveStyle::Stacked, wave);
    measureChart("noisy", CurveStyle::Line, noisy);
    measureChart("many-stemmed", CurveStyle::Line, lasting(3, 900));
    measureChart("noisy stacked", CurveStyle::Stacked, noisy);
}

/// The canvas above the impulse and energy charts.
struct Window : QWidget {
    explicit Window(Scene scene) {
        auto* charts = new QHBoxLayout;
        charts->addWidget(new ImpulseView{document, playback});
        charts->addWidget(new EnergyView{document, playback});
        auto* column = new QVBoxLayout{this};
        column->addWidget(new CanvasView{document, playback}, 1);
        column->addLayout(charts);
        resize(1600, 900);
        show();
        document.replace(std::move(scene));
    }
    Window(const Window&) = delete;
    Window(Window&&) = delete;
    Window& operator=(const Window&) = delete;
    Window& operator=(Window&&) = delete;
    ~Window() override { qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly)); }

    void settle() {
        do {
            QApplication::processEvents();
            std::this_thread::sleep_for(std::chrono::milliseconds{20});
        } while (!playback.isSettled() || !std::ranges::all_of(findChildren<TimeChart*>(), &TimeChart::isUpToDate));
        QApplication::processEvents();
    }

    Document document;
    Playback playback{document};
};

void measureScrub() {
    constexpr Step kSteps = 3000;
    Window window{bench::pile(bench::Filling::BoxesAndBalls, 200, 6)};
    window.playback.stepBy(kSteps);
    window.settle();
    Random random{2};
    report("Scrub to any of 3,000 steps of 200 bodies, canvas and charts", [&] {
        window.playback.seek(static_cast<Step>(random.bits() % kSteps));
        window.settle();
    });
    fmt::print("  {:.0f} MB of it were on disk\n",
               static_cast<double>(window.playback.recording()->bytesOnDisk()) / kMegabyte);
}

void measureRecording(std::string_view name, const Scene& scene) {
    constexpr Step kSteps = 600;
    const auto run = std::make_shared<Run>(std::make_shared<const Scene>(scene));
    Recording recording{run, {temporaryStore()}};
    World world{run->start()};
    recording.append(std::make_shared<const Frame>(world.frame()));
    double stepping = 0;
    const double thread_start = milliseconds();
    const double process_start = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    while (world.steps() < kSteps) {
        const double start = milliseconds();
        world.step();
        stepping += milliseconds() - start;
        run->offerCheckpoint(world);
        recording.append(std::make_shared<const Frame>(world.frame()));
    }
    recording.flush();
    const double worker = milliseconds() - thread_start;
    const double packer = milliseconds(CLOCK_PROCESS_CPUTIME_ID) - process_start - worker;
    // With a core each, the two threads go at the pace of the slower.
    fmt::print(
        "Recording {}: a step takes {:.2f} ms, {:.2f} with recording, and {:.2f} to compress beside it: "
        "{:+.0f}%; {:.0f} kB a step\n",
        name, stepping / kSteps, worker / kSteps, packer / kSteps, 100 * ((std::max(worker, packer) / stepping) - 1),
        static_cast<double>(recording.bytesInMemory() + recording.bytesOnDisk()) / kSteps / 1024);
}

void measureMemory() {
    constexpr Step kSteps = 2000;
    Window window{bench::pyramids(1, 31)};
    for (int run = 0; run < 2; ++run) {
        window.playback.keepAsReference();
        window.playback.reset();
        window.playback.stepBy(kSteps);
        window.settle();
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print(
        "Two runs of 496 stacked boxes, 2,000 steps each, in the window: {} MB of memory at most, {:.0f} MB on disk\n",
        usage.ru_maxrss / 1024,
        static_cast<double>(window.playback.recording()->bytesOnDisk() + window.playback.reference()->bytesOnDisk()) /
            kMegabyte);
}

}  // namespace
}  // namespace jostle

int main(int argc, char** argv) {
    using namespace jostle;
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application{argc, argv};
    const QStringList asked = argc > 1 ? QApplication::arguments() : QStringList{"chart", "scrub", "record"};
    if (asked.contains("chart")) {
        measureCharts();
    }
    if (asked.contains("scrub")) {
        measureScrub();
    }
    if (asked.contains("record")) {
        withThreads(1, [] {
            measureRecording("496 stacked boxes", bench::pyramids(1, 31));
            measureRecording("a pile of 500", bench::pile(bench::Filling::BoxesAndBalls, 500, 8));
        });
    }
    if (asked.contains("memory")) {
        measureMemory();
    }
}
