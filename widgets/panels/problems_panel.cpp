#include "widgets/panels/problems_panel.hpp"

#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

/// Wrapping the words of more rows than anyone reads would stall the window.
constexpr int kMostRows = 200;
constexpr int kPlaceRole = Qt::UserRole;

}  // namespace

ProblemsPanel::ProblemsPanel(Document& document, QWidget* parent) : QListWidget{parent}, document_{&document} {
    identify(*this, "problems", tr("Problems"));
    setFrameShape(NoFrame);
    setWordWrap(true);
    setSpacing(3);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    addEmptyHint(*this, tr("No problems. The scene is ready to run."));

    connect(&document, &Document::problemsChanged, this, &ProblemsPanel::refill);
    connect(this, &QListWidget::itemClicked, this, &ProblemsPanel::goTo);
    connect(this, &QListWidget::itemActivated, this, &ProblemsPanel::goTo);
    onThemeChange(*this, [this](const Theme&) { refill(); });
    refill();
}

void ProblemsPanel::refill() {
    clear();
    const std::vector<Problem>& problems = document_->problems();
    const Theme& theme = themeOf(*this);
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        const QIcon mark = severity == Severity::Error ? icon("error", theme.error) : icon("warning", theme.warning);
        for (std::size_t place = 0; place < problems.size() && count() < kMostRows; ++place) {
            if (const Problem& problem = problems[place]; problem.severity == severity) {
                const QString words = translated(problem.cause) + '\n' + translated(problem.remedy);
                (new QListWidgetItem{mark, words.trimmed(), this})->setData(kPlaceRole, static_cast<int>(place));
            }
        }
    }
    if (const int left_out = static_cast<int>(problems.size()) - count(); left_out > 0) {
        (new QListWidgetItem{tr("…and %1 more").arg(left_out), this})->setFlags(Qt::NoItemFlags);
    }
}

void ProblemsPanel::goTo(const QListWidgetItem* row) {
    if (const QVariant place = row->data(kPlaceRole); place.isValid()) {
        // A big scene's problems lag behind its edits, so some of these items may be gone.
        const std::vector<ItemId>& named = document_->problems()[place.toUInt()].items;
        std::set<ItemId> items;
        forEachItem(document_->scene(), [&](const Item& item) {
            if (std::ranges::find(named, item.id) != named.end()) {
                items.insert(item.id);
            }
        });
        document_->selection().selectItems(std::move(items));
        emit document_->revealRequested();
    }
}

}  // namespace jostle
