#include "widgets/charts/contact_table.hpp"

#include <QCollator>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <algorithm>

#include "widgets/charts/parts/row_list.hpp"
#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/parts/subjects.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

constexpr std::chrono::milliseconds kRefreshInterval{150};
constexpr int kStateColumn = 2;
constexpr int kFirstNumber = 3;
constexpr int kIdColumn = 13;
constexpr std::array kStates{ContactState::Impact, ContactState::Stick, ContactState::Slip, ContactState::Asleep};

QStringList headings() {
    return {"a",
            "b",
            ContactTable::tr("State"),
            "λn (N·s)",
            "|λt| (N·s)",
            "Fn (N)",
            "|Ft| (N)",
            "μλn (N·s)",
            ContactTable::tr("Depth (mm)"),
            ContactTable::tr("Slip (m/s)"),
            ContactTable::tr("Work n (J)"),
            ContactTable::tr("Work t (J)"),
            ContactTable::tr("Torque (N·m)"),
            ContactTable::tr("Point")};
}

double numberIn(const ContactRecord& contact, int column, const Frame& frame) {
    return std::array{contact.lambda.x(),
                      contact.lambda.tail<2>().norm(),
                      contact.lambda.x() / frame.scene->world.dt,
                      contact.lambda.tail<2>().norm() / frame.scene->world.dt,
                      contact.mu * contact.lambda.x(),
                      1000 * contact.depth,
                      contact.slip_speed,
                      contact.work_normal,
                      contact.work_friction,
                      contact.moment.norm() / frame.scene->world.dt,
                      static_cast<double>(contact.id)}
        .at(column - kFirstNumber);
}

QStringList stateChoices() {
    QStringList choices{ContactTable::tr("Any state")};
    std::ranges::transform(kStates, std::back_inserter(choices), [](ContactState state) { return nameOf(state); });
    return choices;
}

}  // namespace

ContactTable::ContactTable(Document& document, Playback& playback, QWidget* parent)
    : QWidget{parent},
      document_{document},
      playback_{playback},
      filter_{new QLineEdit},
      state_{choiceBox("contact-state", tr("Only contacts in this state"), stateChoices())},
      count_{new Caption},
      list_{new RowList{headings(), kFirstNumber,
                        [this](int row, int column, int role) { return cell(row, column, role); }}},
      refresher_{*this, kRefreshInterval, [this] { refresh(); }} {
    setAccessibleName(tr("Contacts"));
    identify(*filter_, "contact-filter", tr("Filter by name"));
    filter_->setPlaceholderText(tr("Filter by name"));
    filter_->setClearButtonEnabled(true);
    filter_->setMaximumWidth(220);
    identify(*list_, "contact-list", tr("Contacts at the cursor"));
    list_->header()->setSectionResizeMode(QHeaderView::Interactive);
    list_->setIconSize({8, 8});
    for (int column = 0; column < kFirstNumber; ++column) {
        list_->header()->resizeSection(column, (column == kStateColumn ? 10 : 12) * fontMetrics().averageCharWidth());
    }
    list_->header()->setSortIndicator(-1, Qt::AscendingOrder);
    list_->header()->setSortIndicatorShown(true);
    list_->header()->setSortIndicatorClearable(true);
    list_->header()->setSectionsClickable(true);
    setLayout(columnOf({headerRow({{filter_, 1}, state_, 6, {count_, 1}}), {list_, 1}}, 0));

    refresher_.watch(playback);
    connect(filter_, &QLineEdit::textChanged, &refresher_, &Refresher::request);
    connect(state_, &QComboBox::currentIndexChanged, &refresher_, &Refresher::request);
    connect(list_->header(), &QHeaderView::sortIndicatorChanged, &refresher_, &Refresher::request);
    connect(&document.selection(), &Selection::changed, &refresher_, &Refresher::request);
    connect(list_, &RowList::rowChosen, this, [this](int row) {
        const ContactRecord& contact = *rows_.at(row);
        document_.selection().selectContact({contact.id, contact.a, contact.b});
    });
}

void ContactTable::refresh() {
    rows_.clear();
    frame_ = playback_.frame();
    const QStringList words = filter_->text().split(' ', Qt::SkipEmptyParts);
    const auto contacts = frame_ ? std::span{frame_->contacts} : std::span<const ContactRecord>{};
    for (const ContactRecord& contact : contacts) {
        if (passes(contact, words)) {
            rows_.push_back(&contact);
        }
    }
    sortRows();

    const auto& picked = document_.selection().contact();
    const auto found = std::ranges::find(rows_, picked ? picked->id : ContactId::None, &ContactRecord::id);
    list_->setRows(static_cast<int>(rows_.size()), placeOf(rows_, found));
    list_->setHint(!frame_             ? tr("Press Play. The contacts of the step at the cursor are listed here.")
                   : frame_->step == 0 ? tr("Step 0 is the scene as drawn. Contacts act from step 1 on.")
                   : contacts.empty()  ? tr("Nothing touches at this step.")
                                       : tr("No contact passes the filter."));
    count_->setText(frame_ ? tr("Points at step %1: %2 of %3").arg(frame_->step).arg(rows_.size()).arg(contacts.size())
                           : "");
}

bool ContactTable::passes(const ContactRecord& contact, const QStringList& words) const {
    if (state_->currentIndex() > 0 && contact.state != kStates.at(state_->currentIndex() - 1)) {
        return false;
    }
    const QString names = words.isEmpty() ? QString{} : wordsIn(contact, 0) + '\n' + wordsIn(contact, 1);
    return std::ranges::all_of(words, [&](const QString& word) { return names.contains(word, Qt::CaseInsensitive); });
}

void ContactTable::sortRows() {
    const int column = list_->header()->sortIndicatorSection();
    if (column < 0 || column > kIdColumn) {
        return;
    }
    // Words are ranked once, as comparing them as people do is slow.
    std::map<QString, double> ranks;
    std::vector<std::pair<const double*, const ContactRecord*>> keyed;
    std::vector<double> numbers(rows_.size());
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        double& key = column < kFirstNumber ? ranks[wordsIn(*rows_[row], column)] : numbers[row];
        key = column < kFirstNumber ? 0 : numberIn(*rows_[row], column, *frame_);
        key = std::isnan(key) ? 0 : key;
        keyed.emplace_back(&key, rows_[row]);
    }
    std::vector<QString> words = mapped(ranks, [](const auto& entry) { return entry.first; });
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(words, collator);
    for (std::size_t rank = 0; rank < words.size(); ++rank) {
        ranks[words[rank]] = static_cast<double>(rank);
    }
    const double sign = list_->header()->sortIndicatorOrder() == Qt::AscendingOrder ? 1 : -1;
    std::ranges::stable_sort(keyed, {}, [sign](const auto& entry) { return sign * *entry.first; });
    std::ranges::transform(keyed, rows_.begin(), [](const auto& entry) { return entry.second; });
}

QString ContactTable::wordsIn(const ContactRecord& contact, int column) const {
    if (column == kStateColumn) {
        return nameOf(contact.state);
    }
    return QString::fromStdString(playback_.names().of(column == 0 ? contact.a : contact.b));
}

QVariant ContactTable::cell(int row, int column, int role) const {
    const ContactRecord& contact = *rows_.at(row);
    if (role == Qt::DecorationRole) {
        return column == kStateColumn ? themeOf(*this).contactColour(contact.state) : QVariant{};
    }
    if (column == kIdColumn) {
        return QString::number(static_cast<qulonglong>(contact.id));
    }
    return column < kFirstNumber ? wordsIn(contact, column) : roundedNumber(numberIn(contact, column, *frame_));
}

}  // namespace jostle
