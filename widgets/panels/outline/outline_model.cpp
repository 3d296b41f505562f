#include "widgets/panels/outline/outline_model.hpp"

#include <QApplication>
#include <QPalette>

#include "core/scene/properties/descriptions.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/items.hpp"

namespace jostle {
namespace {

/// An index's internal id is this for a group, and its group's row plus one for an item.
constexpr quintptr kGroupId = 0;

}  // namespace

OutlineModel::OutlineModel(Document& document, QObject* parent) : QAbstractItemModel{parent}, document_{&document} {
    connect(&document, &Document::changed, this, [this](const DocumentChange& change) {
        if (!change.preview) {
            reload();
        }
    });
    reload();
}

void OutlineModel::setFilter(const QString& words) {
    filter_ = words.trimmed();
    reload();
}

void OutlineModel::reload() {
    const std::shared_ptr<const Scene> scene = document_->committed();
    std::vector<Group> groups;
    forEachItemValue(*scene, [&](const Item& item, const Value& value) {
        if (filter_.isEmpty() || QString::fromStdString(item.name).contains(filter_, Qt::CaseInsensitive)) {
            if (groups.empty() || &groups.back().front().value.type() != &value.type()) {
                groups.emplace_back();
            }
            groups.back().push_back({&item, value});
        }
    });

    const bool same_rows = groups == groups_;
    if (!same_rows) {
        beginResetModel();
    }
    groups_ = std::move(groups);
    scene_ = scene;
    if (!same_rows) {
        endResetModel();
        return;
    }
    for (int group = 0; group < rowCount(); ++group) {
        const QModelIndex above = index(group, 0);
        emit dataChanged(index(0, Name, above), index(rowCount(above) - 1, Locked, above));
    }
}

const OutlineModel::Row* OutlineModel::rowAt(const QModelIndex& index) const {
    return index.isValid() && index.internalId() != kGroupId ? &groups_[index.internalId() - 1][index.row()] : nullptr;
}

const Item* OutlineModel::itemAt(const QModelIndex& index) const {
    const Row* row = rowAt(index);
    return row != nullptr ? row->item : nullptr;
}

QItemSelection OutlineModel::rowsOf(const std::set<ItemId>& items) const {
    QItemSelection rows;
    for (int group = 0; group < rowCount() && !items.empty(); ++group) {
        const QModelIndex above = index(group, 0);
        const int count = rowCount(above);
        for (int row = 0; row < count; ++row) {
            const int first = row;
            while (row < count && items.contains(groups_[group][row].item->id)) {
                ++row;
            }
            if (row > first) {
                rows.select(index(first, Name, above), index(row - 1, Locked, above));
            }
        }
    }
    return rows;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row() + 1) : kGroupId);
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return rowAt(child) != nullptr ? createIndex(static_cast<int>(child.internalId() - 1), 0, kGroupId) : QModelIndex{};
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(groups_.size());
    }
    return parent.internalId() == kGroupId && parent.column() == 0 ? static_cast<int>(groups_[parent.row()].size()) : 0;
}

int OutlineModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (const Row* row = rowAt(index)) {
        return index.column() == Name ? nameData(*row, role) : switchData(*row->item, index.column(), role);
    }
    return index.isValid() && index.column() == Name ? groupData(groups_[index.row()], role) : QVariant{};
}

QVariant OutlineModel::groupData(const Group& group, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return QString{"%1  %2"}.arg(translated(group.front().value.property().label)).arg(group.size());
    case Qt::ForegroundRole:
        return QApplication::palette().placeholderText();
    default:
        return {};
    }
}

QVariant OutlineModel::nameData(const Row& row, int role) {
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return QString::fromStdString(row.item->name);
    case Qt::ToolTipRole:
        return plainToolTip(QString::fromStdString(row.item->name));
    case Qt::DecorationRole:
        return iconOfItem(row.value);
    case Qt::ForegroundRole:
        return row.item->hidden ? QApplication::palette().placeholderText() : QVariant{};
    default:
        return {};
    }
}

QVariant OutlineModel::switchData(const Item& item, int column, int role) {
    const bool on = column == Hidden ? item.hidden : item.locked;
    if (role == Qt::DecorationRole) {
        const Theme& theme = themeOf(QApplication::palette());
        const char* picture = column == Hidden ? (on ? "hidden" : "visible") : (on ? "locked" : "unlocked");
        return icon(picture, on ? theme.text : mixed(theme.base, theme.muted_text, 0.45));
    }
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) {
        return {};
    }
    if (column == Hidden) {
        return on ? tr("Hidden, but still simulated. Click to show it.") : tr("Click to hide it.");
    }
    return on ? tr("Locked. Click to unlock it.") : tr("Click to lock it against picking and moving.");
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const Item* item = itemAt(index);
    if (item == nullptr || role != Qt::EditRole) {
        return false;
    }
    const std::optional<QString> why_not = renameItem(*document_, item->id, value.toString());
    if (why_not) {
        emit refused(*why_not);
    }
    return !why_not;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (rowAt(index) == nullptr) {
        return index.isValid() ? Qt::ItemIsEnabled : Qt::NoItemFlags;
    }
    const Qt::ItemFlags common = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren;
    return index.column() == Name ? common | Qt::ItemIsEditable : common;
}

}  // namespace jostle
