#include "widgets/panels/inspector/lists/list_model.hpp"

#include "core/scene/properties/describe.hpp"
#include "core/scene/signal.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/inspector/conversions.hpp"
#include "widgets/panels/inspector/editors/value_editors.hpp"

namespace jostle {
namespace {

constexpr std::size_t kMostShownColumns = 3;

bool isPicked(const Value& value) {
    return withoutOptional(value.type()).kind == ValueKind::Choice;
}

}  // namespace

ListModel::ListModel(Subject& subject, const Field& field)
    : subject_{&subject},
      field_{field},
      list_{field.type->kind == ValueKind::Optional ? field.address / std::size_t{0} : field.address} {
    const Type& entry = *withoutOptional(*field.type).inner.front();
    if (isLeafType(entry)) {
        addColumns(*field.property, entry, false);
    }
    for (const Property& member : entry.properties) {
        const ValueKind kind = withoutOptional(*member.type).kind;
        const bool is_written = isLeafType(*member.type) && kind != ValueKind::Flag && kind != ValueKind::Colour;
        const std::size_t width = std::max<std::size_t>(componentCount(*member.type), 1);
        if (is_written && !member.advanced && columns_.size() + width <= kMostShownColumns) {
            addColumns(member, *member.type, true);
        } else {
            leaves_out_ = true;
        }
    }
}

void ListModel::addColumns(const Property& property, const Type& type, bool is_member) {
    if (componentCount(type) == 0) {
        columns_.push_back({&property, is_member, std::nullopt});
    }
    for (std::size_t component = 0; component < componentCount(type); ++component) {
        columns_.push_back({&property, is_member, component});
    }
}

bool ListModel::needsHeader() const {
    return columns_.size() != 1 || columns_.front().is_member;
}

Address ListModel::addressOf(int row) const {
    return list_ / static_cast<std::size_t>(row);
}

Address ListModel::addressOf(const QModelIndex& index) const {
    const Column& column = columns_[index.column()];
    return column.is_member ? addressOf(index.row()) / column.property->key : addressOf(index.row());
}

void ListModel::reload() {
    const std::vector<Value> list = subject_->valuesAt(list_);
    if (const int rows = list.empty() ? 0 : static_cast<int>(list.front().size()); rows != rows_) {
        beginResetModel();
        rows_ = rows;
        endResetModel();
    } else if (rows > 0) {
        emit dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
    }
}

int ListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int ListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant ListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        // From 0, as in paths and in references to an entry.
        return role == Qt::DisplayRole ? section : QVariant{};
    }
    const Column& column = columns_[section];
    if (role == Qt::DisplayRole && column.property == typeOf<PointsSignal>().property("points")) {
        return section == 0 ? tr("Time (s)") : tr("Value");
    }
    if (role == Qt::DisplayRole) {
        const QString name = column.component ? componentName(*column.component) : translated(column.property->label);
        const QString unit = ShownUnit{column.property->unit}.symbol();
        return unit.isEmpty() ? name : QString{"%1 (%2)"}.arg(name, unit);
    }
    return role == Qt::ToolTipRole ? plainToolTip(translated(column.property->help)) : QVariant{};
}

QVariant ListModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::EditRole && role != kEntriesRole) {
        return {};
    }
    const std::vector<Value> cell = subject_->valuesAt(addressOf(index));
    if (cell.empty()) {
        return {};
    }
    if (isPicked(cell.front()) && role != Qt::DisplayRole) {
        const QStringList entries = entriesFor(cell.front().type());
        return role == Qt::EditRole ? QVariant{entries.at(entryOf(cell.front()))} : QVariant{entries};
    }
    return role == kEntriesRole ? QVariant{} : shownText(cell.front(), columns_[index.column()].component);
}

bool ListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value == data(index, role)) {
        return false;
    }
    const Refusal refusal = subject_->change(field_.label(), addressOf(index), [&](const Slot& slot) {
        if (isPicked(slot)) {
            chooseEntry(slot, entriesFor(slot.type()).indexOf(value.toString()));
        } else {
            enterText(slot, columns_[index.column()].component, value.toString());
        }
    });
    emit answered(refusal.value_or(QString{}));
    return !refusal;
}

Qt::ItemFlags ListModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

}  // namespace jostle
