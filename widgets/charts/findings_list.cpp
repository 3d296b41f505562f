#include "widgets/charts/findings_list.hpp"

#include <QComboBox>
#include <QHeaderView>
#include <algorithm>

#include "widgets/charts/parts/row_list.hpp"
#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/parts/subjects.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"

namespace jostle {
namespace {

constexpr std::chrono::milliseconds kFindingsInterval{300};

struct KindLook {
    const char* name;
    const char* unit;
    double factor;
    const char* icon;
};

/// By FindingKind.
constexpr std::array kLooks{
    KindLook{QT_TRANSLATE_NOOP("jostle::FindingsList", "Crash"), "N·s", 1, "vehicle"},
    KindLook{QT_TRANSLATE_NOOP("jostle::FindingsList", "Impact"), "N·s", 1, "impulse"},
    KindLook{QT_TRANSLATE_NOOP("jostle::FindingsList", "Energy gain"), "J", 1, "energy"},
    KindLook{QT_TRANSLATE_NOOP("jostle::FindingsList", "Not converged"), "m/s", 1, "warning"},
    KindLook{QT_TRANSLATE_NOOP("jostle::FindingsList", "Deep overlap"), "mm", 1000, "layers"},
    KindLook{QT_TRANSLATE_NOOP("jostle::FindingsList", "Break"), "N", 1, "impulse"},
    KindLook{QT_TRANSLATE_NOOP("jostle::FindingsList", "Jammed"), "N", 1, "warning"},
    KindLook{QT_TRANSLATE_NOOP("jostle::FindingsList", "Over-constrained"), "N", 1, "warning"},
    KindLook{QT_TRANSLATE_NOOP("jostle::FindingsList", "Starts to slip"), "N", 1, "velocity"},
    KindLook{QT_TRANSLATE_NOOP("jostle::FindingsList", "Starts to tip or roll"), "N", 1, "rotate"},
};
static_assert(kLooks.size() == static_cast<std::size_t>(kLastFindingKind) + 1);

QStringList kindChoices() {
    QStringList choices{FindingsList::tr("All kinds")};
    for (const KindLook& look : kLooks) {
        choices << FindingsList::tr(look.name);
    }
    return choices;
}

}  // namespace

FindingsList::FindingsList(Document& document, Playback& playback, QWidget* parent)
    : QWidget{parent},
      document_{document},
      playback_{playback},
      kind_{choiceBox("finding-kind", tr("Only findings of this kind"), kindChoices())},
      list_{new RowList{{tr("Finding"), tr("Where"), tr("Size"), tr("At"), tr("Steps")},
                        2,
                        [this](int row, int column, int role) { return cell(row, column, role); }}},
      refresher_{*this, kFindingsInterval, [this] { catchUp(); }} {
    setAccessibleName(tr("Findings"));
    identify(*list_, "findings-list", tr("Findings"));
    list_->header()->resizeSection(2, fontMetrics().horizontalAdvance("-8.888e-88 m/s"));
    auto* caption = new Caption;
    caption->setText(tr("The largest of each kind. Click one to go there."));
    setLayout(columnOf({headerRow({{caption, 1}, kind_}), {list_, 1}}, 0));

    refresher_.watch(playback);
    connect(&task_, &BackgroundTask::finished, &refresher_, &Refresher::request);
    connect(kind_, &QComboBox::currentIndexChanged, this, &FindingsList::showRows);
    connect(&playback, &Playback::runChanged, this, [this] {
        task_.cancel();
        read_until_ = -1;
        findings_.clear();
        showRows();
    });
    connect(list_, &RowList::rowChosen, this, [this](int row) {
        chosen_ = rows_.at(row);
        goTo(document_, playback_, chosen_->peak, chosen_->contact, chosen_->pair, chosen_->joint);
    });
    showRows();
}

void FindingsList::catchUp() {
    if (!playback_.recording() || task_.isRunning() || read_until_ == playback_.lastStep()) {
        return;
    }
    read_until_ = playback_.lastStep();
    task_.start([this, recording = playback_.recording()](BackgroundTask::Promise& promise) {
        promise.addResult([this, found = recording->findings().list()] {
            findings_ = found;
            showRows();
        });
    });
}

void FindingsList::showRows() {
    rows_.clear();
    std::ranges::copy_if(findings_, std::back_inserter(rows_), [&](const Finding& finding) {
        return kind_->currentIndex() == 0 || kind_->currentIndex() - 1 == static_cast<int>(finding.kind);
    });
    // A break or a slip must not be lost below the impacts that it causes.
    std::ranges::stable_partition(rows_, [](const Finding& finding) { return finding.kind >= FindingKind::Break; });
    const auto found = std::ranges::find_if(rows_, [this](const Finding& finding) { return finding == chosen_; });
    list_->setRows(static_cast<int>(rows_.size()), placeOf(rows_, found));
    list_->setHint(
        playback_.recording()
            ? tr("Nothing stands out so far.")
            : tr("Press Play. The hardest impacts, crashes, broken and jammed joints, energy gains, deep overlaps and "
                 "unconverged steps are listed here."));
}

QVariant FindingsList::cell(int row, int column, int role) const {
    const Finding& finding = rows_.at(row);
    const KindLook& look = kLooks.at(static_cast<std::size_t>(finding.kind));
    if (role == Qt::DecorationRole) {
        return column == 0 ? icon(look.icon) : QVariant{};
    }
    switch (column) {
    case 0:
        return tr(look.name);
    case 1:
        if (finding.joint != ItemId::None) {
            return QString::fromStdString(playback_.names().ofItem(finding.joint));
        }
        return finding.contact == ContactId::None ? QString{} : nameOf(finding.pair, playback_.names());
    case 2:
        return quantityText(finding.size * look.factor, look.unit);
    case 3:
        return withUnit(fixedNumber(playback_.recording()->timeAt(finding.peak), 3), "s");
    default:
        return QString::number(finding.steps.size());
    }
}

}  // namespace jostle
