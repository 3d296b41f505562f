#include "widgets/charts/timeline.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QMessageBox>
#include <QToolButton>

#include "core/analysis/moment.hpp"
#include "core/io/recording/recording_export.hpp"
#include "widgets/charts/parts/exporting.hpp"
#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/transport/run_menus.hpp"
#include "widgets/charts/transport/scrub_bar.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

constexpr std::chrono::milliseconds kOverviewInterval{250};

QStringList speedNames() {
    return mapped<QStringList>(TransportActions::kSpeeds, [&](double speed) {
        return (speed == Playback::kFlatOut ? Timeline::tr("Flat out") : roundedNumber(speed) + "×");
    });
}

bool holdsTables(const QDir& folder) {
    return std::ranges::any_of(exportedTables(), [&](const Table* table) {
        return folder.exists(QString::fromStdString(std::string{table->name}) + ".csv");
    });
}

}  // namespace

Timeline::Timeline(Document& document, Playback& playback, QWidget* parent)
    : QWidget{parent},
      document_{document},
      playback_{playback},
      transport_{playback, this},
      overview_{playback},
      refresher_{*this, kOverviewInterval, [this] { overview_.catchUp(); }},
      disk_budget_{RunMenus::diskBudget(playback, this)},
      clock_{new QLabel},
      speed_{choiceBox("speed", tr("Speed"), speedNames())} {
    setAccessibleName(tr("Timeline"));
    makeActions();
    layOut();

    refresher_.watch(playback);
    connect(&overview_, &RunOverview::changed, &refresher_, &Refresher::request);
    connect(&overview_, &RunOverview::changed, this, &Timeline::showDifference);
    connect(&playback, &Playback::frameChanged, this, &Timeline::showCursor);
    const auto show_speed = [this] { speed_->setCurrentIndex(transport_.speedIndex()); };
    show_speed();
    connect(&playback, &Playback::speedChanged, this, show_speed);
    connect(speed_, &QComboBox::activated, this,
            [this](int index) { playback_.setSpeed(TransportActions::kSpeeds.at(index)); });
    showCursor();
    showDifference();
}

void Timeline::makeActions() {
    to_difference_ = makeAction(
        this,
        {"to-difference", tr("Go to First D&ifference"), tr("Go to the first step that differs from the reference")},
        [this] {
            playback_.pause();
            playback_.seek(overview_.firstDifference().value_or(playback_.cursor()));
        });
    capture_ = makeAction(this,
                          {"capture-scene", tr("&New Scene from This Moment"),
                           tr("Start a scene with the bodies and creatures as they are at the cursor"), "new"},
                          [this] { emit sceneCaptured(sceneAt(*playback_.frame(), document_.scene())); });
    save_recording_ = makeAction(
        this, {"save-recording", tr("Save Recordin&g…"), tr("Save every step of the run, with its scene"), "record"},
        [this] { saveRecording(); });
    export_tables_ = makeAction(
        this,
        {"export-tables", tr("Export &Tables…"), tr("Write the run's bodies, contacts and energy as CSV"), "table"},
        [this] { exportTables(); });
}

QList<QList<QAction*>> Timeline::runActions() const {
    return {{transport_.play, transport_.reset},
            {transport_.step_back, transport_.step_forward, transport_.to_start, transport_.to_end},
            {transport_.slower, transport_.faster, transport_.loop},
            {transport_.reference, to_difference_, capture_},
            {disk_budget_->menuAction()}};
}

void Timeline::layOut() {
    identify(*clock_, "clock", tr("Time and step"));
    clock_->setAlignment(Qt::AlignCenter);
    clock_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 · step %2").arg("888.888 s", "88888")));
    difference_ = buttonFor(to_difference_);
    difference_->setObjectName("difference");
    difference_->setToolButtonStyle(Qt::ToolButtonTextOnly);

    QBoxLayout* row = headerRow({});
    for (QAction* action : {transport_.reset, transport_.step_back, transport_.play, transport_.step_forward}) {
        QToolButton* button = buttonFor(action);
        button->setIconSize(action == transport_.play ? QSize{24, 24} : QSize{20, 20});
        button->setAutoRepeat(action == transport_.step_back || action == transport_.step_forward);
        row->addWidget(button);
    }
    auto* bar = new ScrubBar{playback_, overview_};
    connect(bar, &ScrubBar::unconvergedClicked, this, [this](const StepRange& steps, const QPoint& place) {
        RunMenus::effort(document_, playback_, steps, this)->popup(place);
    });
    row->addLayout(rowOf({clock_,
                          {bar, 1},
                          4,
                          speed_,
                          buttonFor(transport_.loop),
                          buttonFor(transport_.reference),
                          difference_,
                          buttonFor(disk_budget_)}),
                   1);
    setLayout(row);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Timeline::showCursor() {
    const SharedFrame& frame = playback_.frame();
    // Enough decimals to tell one step from the next.
    const int decimals = frame ? std::max(3, static_cast<int>(std::ceil(-std::log10(frame->scene->world.dt)))) : 3;
    clock_->setText(frame ? tr("%1 · step %2").arg(withUnit(fixedNumber(frame->time, decimals), "s")).arg(frame->step)
                          : tr("Not running"));
    for (QAction* action : {capture_, save_recording_, export_tables_}) {
        action->setEnabled(frame != nullptr);
    }
}

void Timeline::showDifference() {
    const std::optional<Step>& step = overview_.firstDifference();
    to_difference_->setEnabled(step.has_value());
    to_difference_->setIconText(step ? tr("Differs from step %1").arg(*step) : tr("Same so far"));
    difference_->setVisible(playback_.reference() && playback_.recording());
}

void Timeline::saveRecording() {
    playback_.pause();
    const QString path =
        Exporting::askForFile(*this, tr("Save recording"), tr("Jostle recording"), tr("run") + ".jostlerec");
    if (const std::shared_ptr<Recording> recording = playback_.recording(); recording && !path.isEmpty()) {
        Exporting::run(*this, tr("Saving the recording…"),
                       [&](const ProgressReport& report) { jostle::saveRecording(*recording, toPath(path), report); });
    }
}

void Timeline::exportTables() {
    playback_.pause();
    const QString folder = Exporting::askForFolder(*this, tr("Folder for the tables"));
    const std::shared_ptr<Recording> recording = playback_.recording();
    if (!recording || folder.isEmpty() ||
        (holdsTables(folder) &&
         QMessageBox::question(window(), tr("Export tables"), tr("That folder holds tables already. Replace them?")) !=
             QMessageBox::Yes)) {
        return;
    }
    Exporting::run(*this, tr("Writing the tables…"),
                   [&](const ProgressReport& report) { jostle::exportTables(*recording, {toPath(folder)}, report); });
}

}  // namespace jostle
