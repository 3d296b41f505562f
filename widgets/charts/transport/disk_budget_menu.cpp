#include "widgets/charts/transport/disk_budget_menu.hpp"

#include <QActionGroup>
#include <QSettings>

#include "widgets/document/icons.hpp"
#include "widgets/document/playback.hpp"

namespace jostle {
namespace {

constexpr const char* kBudgetKey = "recording/diskBudget";
constexpr qulonglong kMegabyte = 1 << 20;
constexpr qulonglong kGigabyte = 1 << 30;

QString sizeText(std::uint64_t bytes, int decimals) {
    return QLocale{}.formattedDataSize(static_cast<qint64>(bytes), decimals, QLocale::DataSizeTraditionalFormat);
}

}  // namespace

DiskBudgetMenu::DiskBudgetMenu(Playback& playback, QWidget* parent)
    : QMenu{tr("&Disk Budget"), parent}, playback_{playback}, use_{addAction(QString{})} {
    setIcon(jostle::icon("record"));
    menuAction()->setObjectName("disk-budget");
    menuAction()->setStatusTip(
        tr("Past this size the oldest steps are dropped, and simulated again when you go there"));
    use_->setEnabled(false);
    addSeparator();

    bool is_set = false;
    const qulonglong saved = QSettings{}.value(kBudgetKey).toULongLong(&is_set);
    if (is_set) {
        playback.setDiskBudget(saved);
    }
    auto* group = new QActionGroup{this};
    for (const qulonglong bytes : {0ULL, 256 * kMegabyte, kGigabyte, 4 * kGigabyte, 16 * kGigabyte, 64 * kGigabyte}) {
        QAction* choice = addAction(bytes == 0 ? tr("Memory Only") : tr("Up to %1 on Disk").arg(sizeText(bytes, 0)));
        choice->setCheckable(true);
        choice->setChecked(bytes == playback.diskBudget());
        choice->setActionGroup(group);
        connect(choice, &QAction::triggered, this, [this, bytes] {
            playback_.setDiskBudget(bytes);
            QSettings{}.setValue(kBudgetKey, bytes);
        });
    }
    connect(this, &QMenu::aboutToShow, this, &DiskBudgetMenu::showUse);
    showUse();
}

void DiskBudgetMenu::showUse() {
    const std::shared_ptr<Recording>& recording = playback_.recording();
    use_->setText(recording ? tr("%1 in memory, %2 on disk")
                                  .arg(sizeText(recording->bytesInMemory(), 1), sizeText(recording->bytesOnDisk(), 1))
                            : tr("Nothing is recorded yet"));
}

}  // namespace jostle
